//! Names and stars, packed into a link that is short enough for a QR code.
//!
//! The bytes are a version, the pupils in `postcard`'s format, and a hash of both. They are written
//! in base 32, which survives a change of letter case and has no punctuation for a chat app to drop.

use data_encoding::BASE32_DNSSEC;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::protocol::{Lesson, Msg};
use crate::records::{Avatar, FIRST_PLAYER, Identity, Name, Pupil, Shape, hash};
use crate::store::say;

const VERSION: u8 = 1;

/// It depends on the order of `Shape` and of `Lesson`, so new ones of either must go last.
#[derive(Serialize, Deserialize)]
struct Packed {
    identities: Vec<Identity>,
    name: String,
    /// The shape's number times the number of frames, plus the frame.
    avatar: u8,
    /// Two bits for each lesson, from the lowest.
    stars: u64,
}

pub fn write(pupils: &[Pupil]) -> String {
    let packed: Vec<Packed> = pupils.iter().map(pack).collect();
    let mut bytes = postcard::to_allocvec(&(VERSION, packed)).unwrap_or_default();
    bytes.extend(hash(&bytes).to_le_bytes());
    BASE32_DNSSEC.encode(&bytes)
}

pub fn parse(text: &str) -> Result<Vec<Pupil>, Msg> {
    let bytes = BASE32_DNSSEC.decode(text.as_bytes()).map_err(|_| say::link_cut())?;
    let is_whole = |(start, end): &(&[u8], &[u8; 4])| hash(start).to_le_bytes() == **end;
    let (start, _) = bytes.split_last_chunk().filter(is_whole).ok_or_else(say::link_cut)?;
    let [VERSION, rest @ ..] = start else { return Err(say::link_newer()) };
    let packed: Vec<Packed> = postcard::from_bytes(rest).map_err(|_| say::link_cut())?;
    packed.into_iter().map(unpack).collect::<Option<_>>().ok_or_else(say::link_cut)
}

fn pack(Pupil { identities, name, avatar, stars }: &Pupil) -> Packed {
    Packed {
        identities: identities.clone(),
        name: name.as_str().into(),
        avatar: avatar.shape as u8 * Avatar::FRAMES + avatar.frame,
        stars: stars.iter().map(|&(lesson, stars)| u64::from(stars) << (2 * lesson as u32)).sum(),
    }
}

fn unpack(Packed { identities, name, avatar, stars }: Packed) -> Option<Pupil> {
    let shape = *Shape::VARIANTS.get(usize::from(avatar / Avatar::FRAMES))?;
    let stars = Lesson::VARIANTS.iter().map(|&it| (it, (stars >> (2 * it as u32)) as u32 & 3));
    let is_valid = !identities.is_empty() && !identities.contains(&FIRST_PLAYER);
    is_valid.then(|| Pupil {
        identities,
        name: Name::new(&name),
        avatar: Avatar { shape, frame: avatar % Avatar::FRAMES },
        stars: stars.filter(|&(_, stars)| stars > 0).collect(),
    })
}
