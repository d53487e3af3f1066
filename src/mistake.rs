//! The kinds of mistake, by which a class's answers and a test's failures are counted.

use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Mistake {
    // Any answer.
    Blank,
    Unreadable,
    /// It plainly stops short, and is handed back unmarked so as not to spend the only try.
    StoppedShort,
    Unmarked,
    /// It is for the instructor to mark.
    Waiting,
    /// It is right as far as it goes.
    Unfinished,

    // A schedule.
    MissesSchedule,
    LeavesToys,
    OverTheLimit,
    WrongDirection,
    GoesOnAcross,
    TorchAlone,
    ToyTwice,
    Overload,
    WrongBank,

    // A run in a cave.
    OtherRules,
    NeedlessGuess,
    Lapse,
    NeverLeaves,
    Dies,
    AnswersUnseen,
    WrongPlace,
    PassesGold,
    RepeatedQuery,
    MixesRules,
    WrongTarget,
    KeepsArrow,
    EarlyShot,
    ShotNotQueried,
    EarlyExit,
    LeavesGold,
    EntersUnproved,

    // Safe squares.
    ListsVisited,
    TrustsDeadly,
    TrustsUnproved,
    CluesUncombined,
    MissesSafe,

    // A verdict, a chance or a proof.
    SaysEntailed,
    SaysRefuted,
    SaysUnknown,
    PriorChance,
    OppositeChance,
    TooHigh,
    TooLow,
    NearChance,
    AssumesClause,
    WrongResolvent,

    // A sentence of one's own.
    SaysValid,
    SaysSatisfiable,
    SaysUnsatisfiable,
    NotCnf,
    TooStrong,
    AllowsTooMuch,
    OneDirection,
    Converse,
    OtherMeaning,

    // A choice.
    WrongChoice,
    MissesChoice,

    // A search or a heuristic.
    WrongNode,
    NotInFrontier,
    TooManyStates,
    UsesTrueCost,
    Inadmissible,
    NotZeroAtGoal,
    TooWeak,
    Misjudges,

    // A path in a graph.
    MissesPath,
    InventsPath,
    NotAPath,
    OtherPath,
    TooManyEdges,
    TooCostly,
    Wasteful,
    IgnoresG,
    IgnoresH,
    StopsOnGenerating,
    KeepsFirstWay,
    NoMemory,

    // A program.
    OwnPuzzle,
    LowScore,
    WrongLanguage,
    UnreadableResult,
    DoesNotLoad,
    NothingToRun,
    UnfitCave,
    Throws,
    NoAction,
    Halts,
    ReadsInput,
    Endless,
    OutOfMemory,
    Crashes,
}
