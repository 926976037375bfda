//! Times jobs in CPU time, which other work on the machine does not inflate.

use std::time::Duration;

use cpu_time::ThreadTime;
use noughts_and_crosses::workshop::Job;

/// The benchmark's own arguments, without the ones that cargo adds.
pub fn arguments() -> Vec<String> {
    std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect()
}

pub fn time<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = ThreadTime::now();
    (work(), start.elapsed())
}

pub fn print(jobs: impl Iterator<Item = Job>) {
    println!("{:40} {:>5} {:>8} {:>8}", "CPU time in ms", "runs", "median", "slowest");
    for Job { name, runs, prepare } in jobs {
        let mut times: Vec<Duration> = (0..runs).map(|run| time(prepare(run)).1).collect();
        times.sort();
        let [median, slowest] = [times.len() / 2, times.len() - 1].map(|at| times[at].as_millis());
        println!("{name:40} {runs:>5} {median:>8} {slowest:>8}");
    }
}
