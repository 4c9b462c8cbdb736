//! The command line. `docs/interface.md` is its reference.

mod bench;
mod calc;
mod career;
mod check;
mod online;
mod play;
mod record;
mod sim;
#[cfg(test)]
mod tests;

use crate::app::Launch;
use crate::bots::{Bot, Player};
use crate::platform::Host;
use crate::rules::loadout::Without;
use crate::rules::setup::Setup;
use crate::rules::terms::BattleKind;
use crate::rules::{digest, to_json};
use crate::save::{Export, FileOrigin, SaveError};
use crate::text::Language;
use clap::builder::PossibleValuesParser;
use clap::{Args, CommandFactory, Parser, Subcommand};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::fmt::Display;
use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};
use strum::VariantArray;

/// A roguelike of grid tactics, dice duels and lane defense. With no subcommand, opens the game.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    task: Option<Task>,
    /// Keep saves here and not in the user's data folder
    #[arg(long, value_name = "DIR")]
    save_dir: Option<PathBuf>,
    /// The language to play in
    #[arg(long, value_parser = PossibleValuesParser::new(Language::VARIANTS.iter().map(<&str>::from)))]
    lang: Option<String>,
    #[command(flatten)]
    setup: SetupFlags,
    #[command(flatten)]
    online: online::Flags,
}

#[derive(Args)]
struct SetupFlags {
    /// journey, short, tactics, dice or lane
    #[arg(long)]
    mode: Option<String>,
    /// A 32-bit number
    #[arg(long)]
    seed: Option<String>,
    /// normal, hard or lunatic
    #[arg(long)]
    difficulty: Option<String>,
    /// From 0 to 20. normal is 0, hard is 7 and lunatic is 14
    #[arg(long)]
    rung: Option<String>,
    /// The Walker's class, such as class.pielgrzym
    #[arg(long)]
    class: Option<String>,
    /// Tree points, which are spent on the nearest notables
    #[arg(long)]
    points: Option<String>,
    /// The dice archetype, such as gambler
    #[arg(long)]
    archetype: Option<String>,
    /// The lord who goes with Edric: sera, voss or kira
    #[arg(long)]
    lord: Option<String>,
    /// The length of Lantern Road: 20, 40 or 80
    #[arg(long)]
    waves: Option<String>,
    /// The stance toward rewriting, if not the class's own: record, resist, accept, price or slip
    #[arg(long)]
    stance: Option<String>,
    /// A twist for every siege, such as giants
    #[arg(long)]
    twist: Option<String>,
    /// The starting company, such as outriders
    #[arg(long)]
    company: Option<String>,
    /// A challenge, such as no_sixes, which fixes the mode
    #[arg(long)]
    challenge: Option<String>,
    /// Go on past the end of the road: true or false
    #[arg(long, num_args = 0..=1, default_missing_value = "true")]
    endless: Option<String>,
    /// 2 for two players on Lantern Road
    #[arg(long)]
    seats: Option<String>,
}

#[derive(Subcommand)]
enum Task {
    /// Let a bot play games, and print how they went
    Sim {
        /// random, casual or expert
        #[arg(long, default_value = "casual", value_parser = parse_bot)]
        bot: Bot,
        #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
        games: u32,
        /// The kind of battle that the bot takes wherever it can: skirmish, duel or siege
        #[arg(long, value_name = "KIND", value_parser = parse_word::<BattleKind>)]
        prefer: Option<BattleKind>,
        /// Play with this data/ folder and not the built-in one
        #[arg(long, value_name = "DIR")]
        data: Option<PathBuf>,
        /// Also count the content that was met and taken, the size of Strikes, and the fallen
        #[arg(long)]
        report: bool,
        /// Switch this off for the player: pencil or marks
        #[arg(long, value_name = "SYSTEM", value_parser = parse_word::<Without>)]
        without: Vec<Without>,
        #[command(flatten)]
        setup: SetupFlags,
    },
    /// Let a bot play a new profile's first runs, as home suggests them, and print when each unlock arrives
    Career {
        /// As for sim
        #[arg(long, default_value = "casual", value_parser = parse_bot)]
        bot: Bot,
        #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=100_000))]
        runs: u32,
        #[arg(long, default_value_t = 1)]
        seed: u32,
        /// As for sim
        #[arg(long, value_name = "DIR")]
        data: Option<PathBuf>,
    },
    /// Play a game over JSON lines
    Play,
    /// Let a bot play one game, and print it as a recording that the game imports
    Record {
        /// As for sim
        #[arg(long, default_value = "casual", value_parser = parse_bot)]
        bot: Bot,
        #[command(flatten)]
        setup: SetupFlags,
    },
    /// Answer questions about the rules over JSON lines
    Calc,
    /// Time the rules on this machine
    Bench {
        /// Instead, write the saves that the browser's benchmarks open into this folder
        #[arg(long, value_name = "DIR")]
        saves: Option<PathBuf>,
    },
    /// Validate the built-in content, or a data/ folder
    Check { dir: Option<PathBuf> },
    /// Open an exported save without changing it
    Inspect { file: PathBuf },
}

fn parse_word<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    crate::rules::from_json(&text.into())
}

fn parse_bot(name: &str) -> Result<Bot, String> {
    name.parse().map_err(|_| "the bots are random, casual and expert".to_owned())
}

impl SetupFlags {
    fn fields(self) -> Vec<(String, String)> {
        let SetupFlags {
            mode,
            seed,
            difficulty,
            rung,
            class,
            points,
            archetype,
            lord,
            waves,
            stance,
            twist,
            company,
            challenge,
            endless,
            seats,
        } = self;
        let values = [
            mode, seed, difficulty, rung, class, points, archetype, lord, waves, stance, twist, company, challenge,
            endless, seats,
        ];
        Setup::FIELDS.into_iter().zip(values).filter_map(|(name, value)| Some((name.to_owned(), value?))).collect()
    }
}

/// Exits with 2, as clap does for the arguments that it checks itself.
fn setup_or_exit(fields: &[(String, String)]) -> Setup {
    Setup::from_fields(fields).unwrap_or_else(|cause| {
        let cause = cause.replace("missing field `mode`", "--mode is required");
        Arguments::command().error(clap::error::ErrorKind::InvalidValue, cause).exit()
    })
}

/// Runs the subcommand, if there is one. Otherwise returns how to open the game.
pub fn run() -> Option<Launch> {
    let arguments = Arguments::parse();
    let Some(task) = arguments.task else {
        let mut parameters = arguments.setup.fields();
        if !parameters.is_empty() {
            if parameters.iter().all(|(name, _)| name != "mode") {
                let is_for_two = arguments.online.room.is_some() || parameters.contains(&("seats".into(), "2".into()));
                parameters.push(("mode".to_owned(), if is_for_two { "lane" } else { "journey" }.to_owned()));
            }
            setup_or_exit(&parameters);
        }
        parameters.extend(arguments.lang.map(|language| ("lang".to_owned(), language)));
        parameters.extend(arguments.online.room.clone().map(|code| ("room".to_owned(), code)));
        return Some(Launch { save_dir: arguments.save_dir, parameters, addresses: arguments.online.addresses() });
    };
    if let Err(cause) = perform(task) {
        Host::fail(&cause);
    }
    None
}

fn perform(task: Task) -> Result<(), String> {
    let answer = match task {
        Task::Sim { bot, games, prefer, data, report, without, setup } => {
            check::load(data.as_deref())?;
            let trial = sim::Trial { player: Player { bot, prefers: prefer }, without, reports: report };
            sim::run(&trial, games, setup_or_exit(&setup.fields()))
        }
        Task::Career { bot, runs, seed, data } => {
            check::load(data.as_deref())?;
            career::run(bot, runs, seed)
        }
        Task::Play => {
            let mut session = play::Session::default();
            return answer_lines(|line| session.answer(line));
        }
        Task::Record { bot, setup } => return print_line(&record::run(bot, setup_or_exit(&setup.fields()))),
        Task::Calc => return answer_lines(calc::answer),
        Task::Bench { saves: None } => bench::run(),
        Task::Bench { saves: Some(folder) } => json!({ "saves": bench::write_saves(&folder)? }),
        Task::Check { dir } => check::run(dir.as_deref())?,
        Task::Inspect { file } => {
            let (export, origin) = read_export(&file)?;
            let hash = export.current_game().map_or_else(|| digest(&to_json(&export.profile)), |game| game.hash());
            with_notice(json!({ "version": origin.version, "hash": hash }), origin.notice())
        }
    };
    print_line(&answer)
}

fn with_notice(mut answer: Value, notice: Option<String>) -> Value {
    if let Some(notice) = notice {
        answer["notice"] = notice.into();
    }
    answer
}

fn read_export(path: &Path) -> Result<(Export, FileOrigin), String> {
    let in_words = |error: SaveError| format!("{}: {}", path.display(), error.in_words());
    Export::from_bytes(&Host::read_import(path)?).map_err(in_words)
}

/// A reader that has gone away is no error.
fn print_line(answer: &dyn Display) -> Result<(), String> {
    let mut output = io::stdout().lock();
    match writeln!(output, "{answer}").and_then(|()| output.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => std::process::exit(0),
        written => written.map_err(|error| format!("cannot write the answer: {error}")),
    }
}

fn parse_line(line: &str) -> Result<Value, String> {
    serde_json::from_str(line).map_err(|error| format!("the line is not JSON: {error}"))
}

fn answer_lines(mut answer: impl FnMut(&str) -> Result<Value, String>) -> Result<(), String> {
    for line in io::stdin().lock().split(b'\n') {
        let line = line.map_err(|error| format!("cannot read the input: {error}"))?;
        print_line(&answer_line(&line, &mut answer))?;
    }
    Ok(())
}

fn answer_line(line: &[u8], answer: impl FnOnce(&str) -> Result<Value, String>) -> Value {
    let line = str::from_utf8(line).map_err(|_| "the line is not UTF-8".to_owned());
    let reply = line.and_then(|line| answer(line.trim_start_matches('\u{feff}')));
    reply.unwrap_or_else(|cause| json!({ "error": cause }))
}
