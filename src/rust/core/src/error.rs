//! The error type of the crate.

use std::fmt;

/// A node's index. The `graph` module depends on this one, and exports the alias.
type Node = u32;

/// Why a job failed. Nodes and rows are counted from 0.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Error {
    /// Indices out of range, lengths that disagree or an edge listed twice.
    Damaged,
    /// The option of this name has an invalid value.
    BadOption(&'static str),
    /// Two graphs to compare have these different numbers of nodes.
    SizeMismatch(usize, usize),
    /// The job takes a DAG, but an undirected edge joins these nodes.
    Undirected(Node, Node),
    /// The edge between these nodes has an infinite weight.
    NotFinite(Node, Node),
    /// A gzip stream is truncated, or does not match its checksum.
    CorruptGzip,
    /// A decompressed file exceeds the caller's limit on bytes.
    TooManyBytes,
    /// A file exceeds the caller's limit on lines.
    TooManyLines,
    /// The bytes are not UTF-8, or include a zero byte.
    InvalidEncoding,
    /// A quote on this line, counted from 1, is not closed where its field ends.
    UnclosedQuote(usize),
    /// This line has so many fields that padding the others would exhaust memory.
    TooManyFields(usize),
    /// The nodes of one directed cycle, in order.
    Cycle(Vec<Node>),
    /// The edges among these nodes allow no consistent orientation.
    NoExtension(Vec<Node>),
    /// The edge between these nodes differs from that in its class's CPDAG.
    NotCpdag(Node, Node),
    /// The undirected component with these nodes has too many orientations.
    ClassTooLarge(Vec<Node>),
    /// This node's parents are collinear in some member of a class.
    RankDeficient(Node),
    /// This node has too many parents (second field) for the samples.
    TooFewSamples(Node, usize),
    /// Path counts from this node exceed the range that the polarity can represent.
    TooManyPaths(Node),
    /// A table of results would exceed the caller's limit on rows.
    TooManyRows,
    /// This many bytes could not be allocated.
    OutOfMemory(usize),
    /// The caller cancelled the job.
    Interrupted,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Damaged => write!(f, "the graph's indices are out of range or repeat"),
            Self::BadOption(name) => write!(f, "the value of `{name}` is invalid"),
            Self::SizeMismatch(a, b) => write!(f, "one graph has {a} nodes and the other {b}"),
            Self::Undirected(a, b) => write!(f, "the edge between {a} and {b} is undirected"),
            Self::NotFinite(a, b) => write!(f, "the edge from {a} to {b} has an infinite weight"),
            Self::CorruptGzip => write!(f, "the gzip stream is truncated or corrupt"),
            Self::TooManyBytes => write!(f, "the file exceeds the limit on bytes"),
            Self::TooManyLines => write!(f, "the file exceeds the limit on lines"),
            Self::InvalidEncoding => write!(f, "the bytes are not UTF-8 text"),
            Self::UnclosedQuote(line) => write!(f, "line {line} has an unclosed quote"),
            Self::TooManyFields(line) => write!(f, "line {line} has too many fields"),
            Self::Cycle(nodes) => write!(f, "the nodes {nodes:?} form a directed cycle"),
            Self::NoExtension(nodes) => {
                write!(f, "the edges among {nodes:?} have no DAG extension")
            }
            Self::NotCpdag(a, b) => write!(f, "edge {a} - {b} differs from the class's CPDAG"),
            Self::ClassTooLarge(nodes) => {
                write!(f, "a component of {} nodes has too many DAGs", nodes.len())
            }
            Self::RankDeficient(node) => write!(f, "the parents of {node} are collinear"),
            Self::TooFewSamples(node, parents) => {
                write!(f, "too few samples to fit {node} on {parents} parents")
            }
            Self::TooManyPaths(node) => write!(f, "the path counts from {node} overflow"),
            Self::TooManyRows => write!(f, "the result would exceed the limit on rows"),
            Self::OutOfMemory(bytes) => write!(f, "{bytes} bytes could not be allocated"),
            Self::Interrupted => write!(f, "the job was interrupted"),
        }
    }
}

impl std::error::Error for Error {}

/// A value, or the [`Error`] that prevented it.
pub type Result<T> = std::result::Result<T, Error>;
