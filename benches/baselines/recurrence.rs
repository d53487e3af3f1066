//! The baseline for large bridges: Backhouse and Truong's recurrence as a full table, total only.
//! It reads the capacity and then the times, and prints the total and the milliseconds taken.

use std::time::Instant;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let input = std::io::read_to_string(std::io::stdin())?;
    let numbers = input.split_whitespace().map(str::parse).collect::<Result<Vec<u64>, _>>()?;
    let started = Instant::now();
    let total = fastest(numbers[0] as usize, numbers[1..].to_vec());
    println!("{total} {}", started.elapsed().as_millis());
    Ok(())
}

fn fastest(capacity: usize, mut times: Vec<u64>) -> u64 {
    const NEVER: u64 = u64::MAX / 4;
    times.sort_unstable();
    let toys = times.len();
    let mut prefix = vec![0];
    for (index, time) in times.iter().enumerate() {
        prefix.push(prefix[index] + time);
    }
    let mut table: Vec<Vec<u64>> =
        (0..=toys).map(|left| vec![NEVER; (toys - left) / capacity + 1]).collect();
    for owed in 0..=toys / capacity {
        for left in (1..=capacity.min(toys)).filter(|left| owed <= (toys - left) / capacity) {
            let rest =
                (2..=left.min(owed + 1)).map(|back| prefix[back] + table[back][owed + 1 - back]);
            table[left][owed] =
                times[left - 1] + if owed == 0 { 0 } else { rest.min().unwrap_or(NEVER) };
        }
    }
    for left in capacity + 1..=toys {
        for owed in 0..table[left].len() {
            let backs = (capacity + 2).saturating_sub(left)..capacity.min(owed + 2);
            let rest =
                backs.map(|back| prefix[back] + table[left - capacity + back][owed + 1 - back]);
            table[left][owed] = times[left - 1] + rest.min().unwrap_or(NEVER);
        }
    }
    table[toys][0]
}
