//! The colours of the sky and the land as a game goes on.

use crate::app::paint::ink::mix;

/// Where the sky's colours are fixed, from 0 at the top of the window to 1 at the horizon.
pub const SKY_STOPS: [f32; 6] = [0.0, 0.35, 0.62, 0.82, 0.93, 1.0];
/// The stop whose colour distant land fades toward.
const HAZE_STOP: usize = 3;

/// These are a quarter of a game apart. After dawn the day begins again.
#[derive(Clone, Copy, PartialEq)]
pub enum TimeOfDay {
    Afternoon,
    Sunset,
    Dusk,
    Night,
    Dawn,
}

impl TimeOfDay {
    pub const ALL: [Self; 5] = [Self::Afternoon, Self::Sunset, Self::Dusk, Self::Night, Self::Dawn];

    /// The sky's colour at each of [`SKY_STOPS`].
    fn sky(self) -> [u32; SKY_STOPS.len()] {
        match self {
            Self::Afternoon => [0x123C80, 0x1B55A3, 0x2F74BE, 0x5A9BD3, 0x9CC7E0, 0xE3E6CF],
            Self::Sunset => [0x1A2A66, 0x353A80, 0x6E4686, 0xBE5C6E, 0xEE8A55, 0xFFC16B],
            Self::Dusk => [0x0F1233, 0x1F2050, 0x322E68, 0x69437D, 0xAC617B, 0xE08B69],
            Self::Night => [0x04061A, 0x070C29, 0x0C163B, 0x14244F, 0x1D3460, 0x2B4872],
            Self::Dawn => [0x16265C, 0x27407E, 0x4C5D9A, 0x9A7BA8, 0xEDA29A, 0xFFD9A0],
        }
    }

    fn land(self) -> u32 {
        match self {
            Self::Afternoon => 0x16402F,
            Self::Sunset => 0x2A1B33,
            Self::Dusk => 0x12132A,
            Self::Night => 0x050814,
            Self::Dawn => 0x18263D,
        }
    }
}

/// The length of a day, in quarters of a game.
const DAY: f32 = TimeOfDay::ALL.len() as f32;

/// The light at one moment, which is a blend of two neighbouring times of day.
#[derive(Clone, Copy)]
pub struct Daylight {
    /// Quarters of a game since the last afternoon.
    quarters: f32,
}

impl Daylight {
    /// `time` is 0 in the afternoon and 1 at dawn.
    pub fn at(time: f32) -> Self {
        Self { quarters: (4.0 * time) % DAY }
    }

    /// How much of the blend a time of day is: 1 at that time, falling to 0 at its neighbours.
    pub fn share_of(self, time: TimeOfDay) -> f32 {
        let gap = (self.quarters - f32::from(time as u8)).abs();
        let shorter_way_round = gap.min(DAY - gap);
        (1.0 - shorter_way_round).max(0.0)
    }

    /// The sky's colour at `SKY_STOPS[index]`.
    pub fn sky_stop(self, index: usize) -> u32 {
        self.blend(|time| time.sky()[index])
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
        mix(self.blend(TimeOfDay::land), self.sky_stop(HAZE_STOP), haze)
    }

    fn blend(self, colour_at: impl Fn(TimeOfDay) -> u32) -> u32 {
        let index = self.quarters as usize;
        let earlier = TimeOfDay::ALL[index];
        let later = TimeOfDay::ALL[(index + 1) % TimeOfDay::ALL.len()];
        mix(colour_at(earlier), colour_at(later), self.quarters.fract())
    }
}
