//! Keeps Orca from falling silent on a control that comes back to the screen.
//!
//! `accesskit_unix` 0.22 says that a node has gone with the signature `so`, and libatspi accepts
//! only `(so)`. So a screen reader keeps the node, marked as defunct, and ignores it ever after.
//! Slint reuses its nodes' ids, so that silences most of a second sheet or screen. This repeats each
//! of our own removals in the right form. It can go once AccessKit sends that form itself.

use std::collections::HashMap;
use std::sync::Once;
use std::{env, thread};

use zbus::export::ordered_stream::OrderedStreamExt;
use zbus::fdo::DBusProxy;
use zbus::message::Type;
use zbus::names::{BusName, OwnedUniqueName};
use zbus::zvariant::OwnedObjectPath;
use zbus::{Connection, MatchRule, MessageStream, connection};

const CACHE: &str = "org.a11y.atspi.Cache";
const CACHE_PATH: &str = "/org/a11y/atspi/cache";
const REMOVAL: &str = "RemoveAccessible";
/// How many removals may wait. A screen that closes removes hundreds at once.
const QUEUE: usize = 4096;

/// Starts to repeat removals, on a thread of its own. Only the first call does anything.
pub fn start() {
    static STARTED: Once = Once::new();

    STARTED.call_once(|| {
        let started = thread::Builder::new().name("screen reader".into()).spawn(|| {
            if let Err(error) = pollster::block_on(repeat_removals()) {
                log::info!("the accessibility bus is out of reach: {error}");
            }
        });
        if let Err(error) = started {
            log::warn!("a screen reader may miss some controls: {error}");
        }
    });
}

/// Connects to the bus that AccessKit uses.
async fn connect() -> zbus::Result<Connection> {
    let mut address = env::var("AT_SPI_BUS_ADDRESS").unwrap_or_default();
    if address.is_empty() {
        let launcher = Some("org.a11y.Bus");
        let session = Connection::session().await?;
        let reply =
            session.call_method(launcher, "/org/a11y/bus", launcher, "GetAddress", &()).await?;
        address = reply.body().deserialize()?;
    }
    connection::Builder::address(address.as_str())?.build().await
}

async fn repeat_removals() -> zbus::Result<()> {
    let connection = connect().await?;
    let Some(own_name) = connection.unique_name() else { return Ok(()) };
    let bus = DBusProxy::new(&connection).await?;
    let own_process = bus.get_connection_unix_process_id(own_name.into()).await?;

    // Whether each sender is this process's AccessKit. What is sent from here comes back too.
    let mut is_ours = HashMap::from([(own_name.clone(), false)]);

    let rule =
        MatchRule::builder().msg_type(Type::Signal).interface(CACHE)?.member(REMOVAL)?.build();
    let mut removals = MessageStream::for_match_rule(rule, &connection, Some(QUEUE)).await?;
    while let Some(removal) = removals.next().await {
        let removal = removal?;
        let Some(sender) =
            removal.header().sender().map(|name| OwnedUniqueName::from(name.to_owned()))
        else {
            continue;
        };

        if !is_ours.contains_key(&sender) {
            let process = bus.get_connection_unix_process_id(BusName::from(&sender)).await;
            is_ours.insert(sender.clone(), process == Ok(own_process));
        }

        if is_ours[&sender]
            && let Ok(node) = removal.body().deserialize::<(String, OwnedObjectPath)>()
        {
            connection.emit_signal(None::<BusName>, CACHE_PATH, CACHE, REMOVAL, &(node,)).await?;
        }
    }
    Ok(())
}
