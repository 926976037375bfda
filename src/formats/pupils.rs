//! Names and stars, packed into a link that is short enough for a QR code.
//!
//! The bytes are a version, the sender and the pupils in `postcard`'s format, and a hash of all
//! that. They are written in base 32, which survives a change of letter case and has no punctuation
//! for a chat app to drop.
//!
//! A pupil is a name, a byte for the picture, and a list of identities, each with a number that has
//! two bits of stars for each lesson. The hash is 32-bit FNV-1a, lowest byte first.

use data_encoding::BASE32_DNSSEC;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::protocol::{Lesson, Msg};
use crate::records::{
    Avatar, FIRST_PLAYER, Identity, Member, Name, Pupil, Pupils, Sender, Shape, hash,
};
use crate::store::say;

const VERSION: u8 = 1;

/// It depends on the order of `Shape` and of `Lesson`, so new ones of either must go last.
#[derive(Serialize, Deserialize)]
struct Packed {
    name: String,
    /// The shape's number times the number of frames, plus the frame.
    avatar: u8,
    /// Each with its stars: two bits for each lesson, from the lowest.
    members: Vec<(Identity, u64)>,
}

pub fn write(Pupils { sender, pupils }: &Pupils) -> String {
    let packed: Vec<Packed> = pupils.iter().map(pack).collect();
    let mut bytes = postcard::to_allocvec(&(VERSION, sender, packed)).unwrap_or_default();
    bytes.extend(hash(&bytes).to_le_bytes());
    BASE32_DNSSEC.encode(&bytes)
}

pub fn parse(text: &str) -> Result<Pupils, Msg> {
    let bytes = BASE32_DNSSEC.decode(text.as_bytes()).map_err(|_| say::link_cut())?;
    let is_whole = |(start, end): &(&[u8], &[u8; 4])| hash(start).to_le_bytes() == **end;
    let (start, _) = bytes.split_last_chunk().filter(is_whole).ok_or_else(say::link_cut)?;
    let [VERSION, rest @ ..] = start else { return Err(say::link_newer()) };
    let (sender, packed): (Sender, Vec<Packed>) =
        postcard::from_bytes(rest).map_err(|_| say::link_cut())?;
    let pupils = packed.into_iter().map(unpack).collect::<Option<_>>().ok_or_else(say::link_cut)?;
    Ok(Pupils { sender, pupils })
}

fn pack(Pupil { name, avatar, members }: &Pupil) -> Packed {
    let bits = |&(lesson, stars): &(Lesson, u32)| u64::from(stars) << (2 * lesson as u32);
    Packed {
        name: name.as_str().into(),
        avatar: avatar.shape as u8 * Avatar::FRAMES + avatar.frame,
        members: members.iter().map(|it| (it.identity, it.stars.iter().map(bits).sum())).collect(),
    }
}

fn unpack(Packed { name, avatar, members }: Packed) -> Option<Pupil> {
    let member = |(identity, bits): (Identity, u64)| {
        let stars = Lesson::VARIANTS.iter().map(|&it| (it, (bits >> (2 * it as u32)) as u32 & 3));
        let stars = stars.filter(|&(_, stars)| stars > 0).collect();
        (identity != FIRST_PLAYER).then_some(Member { identity, stars })
    };
    let members: Vec<Member> = members.into_iter().map(member).collect::<Option<_>>()?;
    let shape = *Shape::VARIANTS.get(usize::from(avatar / Avatar::FRAMES))?;
    let avatar = Avatar { shape, frame: avatar % Avatar::FRAMES };
    (!members.is_empty()).then(|| Pupil { name: Name::new(&name), avatar, members })
}
