//! The time, and a random number.

use js_sys::Date;

use crate::protocol::Day;
use crate::store::Moment;

pub fn now() -> Moment {
    let date = Date::new_0();
    let seconds = date.get_time() / 1000.0;
    let local = seconds - date.get_timezone_offset() * 60.0;
    // The clock stands in if the browser has no randomness to give.
    let seed = getrandom::u32().unwrap_or(seconds as u32);
    let mut bytes = [0; 32];
    let secret = getrandom::fill(&mut bytes).ok().map(|()| bytes);
    Moment { seconds: seconds as u32, today: Day((local / 86_400.0) as u32), seed, secret }
}
