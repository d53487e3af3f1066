//! An interpreter's process. Its messages and its program's output come down one pipe, and so
//! stay in order: a message is a line that follows a line end and a record separator.

use std::io::{self, BufRead, BufReader, PipeReader, Read, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

const SEPARATOR: u8 = 0x1e;
/// In bytes, as in the page.
const LONGEST_MESSAGE: u64 = 4_000_000;
const MOST_OUTPUT: usize = 100_000;
const DROPPED: &str = "\n[The rest of the output was dropped.]\n";
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

pub(super) struct Process {
    input: ChildStdin,
    output: BufReader<PipeReader>,
    watched: Arc<Mutex<Watched>>,
    /// How much more of this job's output is kept.
    room: usize,
}

struct Watched {
    child: Child,
    deadline: Option<Instant>,
}

impl Watched {
    fn is_overdue(&self) -> bool {
        self.deadline.is_some_and(|deadline| deadline <= Instant::now())
    }
}

fn lock(watched: &Mutex<Watched>) -> MutexGuard<'_, Watched> {
    watched.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Process {
    pub(super) fn start(mut command: Command) -> io::Result<Self> {
        let (output, writer) = io::pipe()?;
        let mut child =
            command.stdin(Stdio::piped()).stdout(writer.try_clone()?).stderr(writer).spawn()?;
        let input = child.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let watched = Arc::new(Mutex::new(Watched { child, deadline: None }));
        let watchdog = Arc::downgrade(&watched);
        // Killing the process ends whichever read or write is waiting on it.
        thread::spawn(move || {
            while let Some(watched) = watchdog.upgrade() {
                thread::sleep(BETWEEN_LOOKS);
                let mut watched = lock(&watched);
                if watched.is_overdue() {
                    _ = watched.child.kill();
                }
            }
        });
        Ok(Self { input, output: BufReader::new(output), watched, room: MOST_OUTPUT })
    }

    /// It is killed after this long, unless it is allowed more before then.
    pub(super) fn allow(&self, time: Option<Duration>) {
        lock(&self.watched).deadline = time.map(|time| Instant::now() + time);
    }

    pub(super) fn is_overdue(&self) -> bool {
        lock(&self.watched).is_overdue()
    }

    pub(super) fn begin_job(&mut self) {
        self.room = MOST_OUTPUT;
    }

    /// If the process has died, the next read says so.
    pub(super) fn send(&mut self, line: &str) {
        _ = self.input.write_all(format!("{line}\n").as_bytes());
    }

    /// What was printed, and the message after it. There is none once the process has ended.
    pub(super) fn next(&mut self) -> (String, Option<String>) {
        let mut printed = Vec::new();
        let mut line = Vec::new();
        let message = loop {
            line.clear();
            let read = (&mut self.output).take(LONGEST_MESSAGE).read_until(b'\n', &mut line);
            match (read, &line[..]) {
                (Err(_) | Ok(0), _) => break None,
                (_, [SEPARATOR, json @ ..]) => break Some(String::from_utf8_lossy(json).into()),
                _ if printed.len() <= self.room + 1 => printed.append(&mut line),
                _ => {}
            }
        };
        printed.pop_if(|last| *last == b'\n' && message.is_some());
        let is_cut = self.room > 0 && printed.len() > self.room;
        printed.truncate(self.room);
        self.room -= printed.len();
        (
            String::from_utf8_lossy(&printed).into_owned() + if is_cut { DROPPED } else { "" },
            message,
        )
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let child = &mut lock(&self.watched).child;
        _ = child.kill();
        _ = child.wait();
    }
}
