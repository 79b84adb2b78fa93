//! The colours of the sky and the land: as a game goes on, and in each world of the Tour.

use roundel_core::games::ufo::World;

use crate::app::paint::ink::mix;

/// Where the sky's colours are fixed, from 0 at the top of the window to 1 at the horizon.
pub const SKY_STOPS: [f32; 6] = [0.0, 0.35, 0.62, 0.82, 0.93, 1.0];
/// The stop whose colour distant land fades toward.
const HAZE_STOP: usize = 3;

/// The sun, or the Earth as it is seen from the Moon. It stays low, so it isn't taken for a target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Orb {
    /// Its position, as a share of the picture's width.
    pub across: f32,
    /// Its height above the horizon, in playfield units.
    pub height: f32,
    pub rgb: u32,
    pub is_earth: bool,
}

const fn sun(across: f32, height: f32, rgb: u32) -> Option<Orb> {
    Some(Orb { across, height, rgb, is_earth: false })
}

const EARTH: Option<Orb> = Some(Orb { across: 0.8, height: 62.0, rgb: 0x4A8FE0, is_earth: true });

/// The light at one time of day.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Palette {
    /// The sky's colour at each of [`SKY_STOPS`]. The first is dark enough for white text.
    sky: [u32; SKY_STOPS.len()],
    land: u32,
    /// How well the stars show, from 0 to 1.
    darkness: f32,
    has_moon: bool,
    orb: Option<Orb>,
}

const fn palette(sky: [u32; SKY_STOPS.len()], land: u32, darkness: f32) -> Palette {
    Palette { sky, land, darkness, has_moon: false, orb: None }
}

/// Afternoon, sunset, dusk, night and dawn. They are a quarter of a game apart.
const DAY: [Palette; 5] = [
    palette([0x123C80, 0x1B55A3, 0x2F74BE, 0x5A9BD3, 0x9CC7E0, 0xE3E6CF], 0x16402F, 0.0),
    Palette {
        orb: sun(0.78, 20.0, 0xFFD98A),
        ..palette([0x1A2A66, 0x353A80, 0x6E4686, 0xBE5C6E, 0xEE8A55, 0xFFC16B], 0x2A1B33, 0.0)
    },
    palette([0x0F1233, 0x1F2050, 0x322E68, 0x69437D, 0xAC617B, 0xE08B69], 0x12132A, 0.8),
    Palette {
        has_moon: true,
        ..palette([0x04061A, 0x070C29, 0x0C163B, 0x14244F, 0x1D3460, 0x2B4872], 0x050814, 1.0)
    },
    Palette {
        orb: sun(0.2, 10.0, 0xFFF0C2),
        ..palette([0x16265C, 0x27407E, 0x4C5D9A, 0x9A7BA8, 0xEDA29A, 0xFFD9A0], 0x18263D, 0.2)
    },
];

/// The light of a world's first stage, and of its last.
fn palettes_of(world: World) -> [Palette; 2] {
    match world {
        World::Meadow => [
            palette([0x0B4A86, 0x1170B0, 0x2A96C8, 0x62BBD6, 0xAEE0DC, 0xF1F5CC], 0x1F6B2E, 0.0),
            palette([0x123F6B, 0x23658F, 0x4C8DA3, 0x97B49A, 0xE0CE8C, 0xFFDF8F], 0x4F6420, 0.0),
        ],
        World::Coast => {
            let orb = sun(0.3, 18.0, 0xFFE2A8);
            let evening = [0x173A63, 0x2D5F86, 0x6C7FA0, 0xD98C8A, 0xFFAE7E, 0xFFD9A0];
            let stormy = [0x1C2340, 0x333A5E, 0x565378, 0x8C627C, 0xC9736B, 0xF09A66];
            [
                Palette { orb, ..palette(evening, 0x0C4658, 0.0) },
                Palette { orb, ..palette(stormy, 0x0E2A40, 0.1) },
            ]
        }
        World::City => {
            let midnight = [0x05041A, 0x0A0826, 0x140D36, 0x2A144A, 0x4D1B5C, 0x8A2A6A];
            let neon = [0x0B0624, 0x1A0C3D, 0x35125A, 0x651C72, 0xA82C7C, 0xF0557E];
            [
                Palette { has_moon: true, ..palette(midnight, 0x07051A, 0.7) },
                Palette { has_moon: true, ..palette(neon, 0x0D0724, 0.5) },
            ]
        }
        World::Moon => {
            let black = [0x000004, 0x01020A, 0x030612, 0x070D1E, 0x0C1730, 0x15284A];
            let nebula = [0x020308, 0x061016, 0x0A2028, 0x10343A, 0x1A4A48, 0x2A6456];
            [
                Palette { orb: EARTH, ..palette(black, 0x6B707E, 1.0) },
                Palette { orb: EARTH, ..palette(nebula, 0x5C6670, 1.0) },
            ]
        }
    }
}

/// The light at one moment, which is a blend of two palettes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Daylight {
    earlier: Palette,
    later: Palette,
    /// How much of the blend is the later one, from 0 to 1.
    share: f32,
}

impl Daylight {
    /// `time` is 0 in the afternoon and 1 at dawn. After dawn the day begins again.
    pub fn at(time: f32) -> Self {
        let quarters = 4.0 * time;
        let palette = |ahead| DAY[(quarters as usize + ahead) % DAY.len()];
        Self { earlier: palette(0), later: palette(1), share: quarters.fract() }
    }

    /// `depth` is 0 on a world's first stage, and 1 on its last.
    pub fn in_world(world: World, depth: f32) -> Self {
        let [earlier, later] = palettes_of(world);
        Self { earlier, later, share: depth }
    }

    /// The sky's colour at `SKY_STOPS[index]`.
    pub fn sky_stop(self, index: usize) -> u32 {
        mix(self.earlier.sky[index], self.later.sky[index], self.share)
    }

    /// The sky's colour at a position from 0 at the top of the window to 1 at the horizon.
    pub fn sky(self, position: f32) -> u32 {
        let last = SKY_STOPS.len() - 1;
        let below = SKY_STOPS.iter().position(|&stop| stop > position).unwrap_or(last).max(1);
        let above = below - 1;

        let share = (position - SKY_STOPS[above]) / (SKY_STOPS[below] - SKY_STOPS[above]);
        mix(self.sky_stop(above), self.sky_stop(below), share.min(1.0))
    }

    /// The land's colour. It fades toward the sky's as `haze` goes from 0 to 1.
    pub fn land(self, haze: f32) -> u32 {
        let land = mix(self.earlier.land, self.later.land, self.share);
        mix(land, self.sky_stop(HAZE_STOP), haze)
    }

    /// How well the stars show, from 0 to 1.
    pub fn darkness(self) -> f32 {
        self.blend(|palette| palette.darkness)
    }

    /// How well the moon shows, from 0 to 1.
    pub fn moonlight(self) -> f32 {
        self.blend(|palette| if palette.has_moon { 1.0 } else { 0.0 })
    }

    /// The sun or the Earth, with how far it has risen, from 0 to 1.
    pub fn orb(self) -> Option<(Orb, f32)> {
        let orb = self.earlier.orb.or(self.later.orb)?;
        Some((orb, self.blend(|palette| if palette.orb.is_some() { 1.0 } else { 0.0 })))
    }

    fn blend(self, value_of: impl Fn(Palette) -> f32) -> f32 {
        value_of(self.earlier) * (1.0 - self.share) + value_of(self.later) * self.share
    }
}
