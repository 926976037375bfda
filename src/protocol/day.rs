//! A date on the player's calendar.

use serde::{Deserialize, Serialize};

/// A date, as the number of days since 1 January 1970. It has no time and no zone.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Day(pub u32);

impl Day {
    /// The date of daily puzzle number 1, which is 1 January 2026.
    pub const FIRST_DAILY: Self = Self(20_454);

    /// Returns `None` unless the date exists and its year is from 1970 to 9999.
    pub fn from_civil(year: u32, month: u32, day: u32) -> Option<Self> {
        let exists = (1970..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=month_length(year, month)).contains(&day);
        exists.then(|| {
            let years: u32 = (1970..year).map(year_length).sum();
            let months: u32 = (1..month).map(|month| month_length(year, month)).sum();
            Self(years + months + day - 1)
        })
    }

    /// Its year, month and day of the month.
    pub fn civil(self) -> [u32; 3] {
        let (mut year, mut month, mut left) = (1970, 1, self.0);
        while left >= year_length(year) {
            left -= year_length(year);
            year += 1;
        }
        while left >= month_length(year, month) {
            left -= month_length(year, month);
            month += 1;
        }
        [year, month, left + 1]
    }

    /// Every day of its month.
    pub fn month(self) -> impl Iterator<Item = Self> {
        let [year, month, date] = self.civil();
        let first = self.0 + 1 - date;
        (first..first + month_length(year, month)).map(Self)
    }

    /// The number of its daily puzzle.
    pub const fn daily_number(self) -> usize {
        (self.0 + 1).saturating_sub(Self::FIRST_DAILY.0) as usize
    }

    /// How many days after Monday it is.
    pub const fn weekday(self) -> u32 {
        (self.0 + 3) % 7
    }
}

const fn year_length(year: u32) -> u32 {
    365 - 28 + month_length(year, 2)
}

const fn month_length(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + is_leap as u32,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

#[cfg(test)]
mod tests {
    use super::Day;

    #[test]
    fn dates_convert_both_ways_and_impossible_ones_are_refused() {
        assert_eq!(Day::from_civil(2026, 1, 1), Some(Day::FIRST_DAILY));
        let christmas = Day::from_civil(2026, 12, 25).unwrap();
        assert_eq!((christmas.daily_number(), christmas.weekday()), (359, 4));
        for day in (0..60_000).step_by(7).map(Day) {
            let [year, month, date] = day.civil();
            assert_eq!(Day::from_civil(year, month, date), Some(day));
        }
        assert!(Day::from_civil(2028, 2, 29).is_some());
        for [year, month, day] in [[2027, 2, 29], [2100, 2, 29], [2026, 13, 1], [2026, 4, 0]] {
            assert_eq!(Day::from_civil(year, month, day), None);
        }
    }
}
