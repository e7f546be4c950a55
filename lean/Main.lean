import Std.Internal.UV.System
import GreedyQueens.Command.Arguments
import GreedyQueens.Command.Json
import GreedyQueens.Command.Streams

/-! The command `queens-verify`. It reads files and prints verdicts; `judge` alone judges a proof. -/
open GreedyQueens Command

/-
Defaults for Lean's runtime, which reads them only after this has run. It would set aside 1 GiB for the stack of each
thread, which fails under `ulimit -v`. And when memory runs out it would exit with 1, the status of a rejection.
-/
initialize
  for (name, value) in [("LEAN_STACK_SIZE_KB", "65536"), ("LEAN_ABORT_ON_PANIC", "1")] do
    if (← IO.getEnv name).isNone then Std.Internal.UV.System.osSetenv name value

def help : String := "Usage: queens-verify [--kind KIND] [--expect NAME=VALUE]... [--json] FILE...

Checks greedy-queens certificates with checkers that are proved sound in Lean, and prints for each
a verdict and the theorems that apply. The FILE - is standard input. After --, all are files.

Options:
  --kind KIND          reject a certificate of any other kind
  --expect NAME=VALUE  reject it unless that fact (named as in --json) or sha256 is VALUE;
                       a rule may have its clauses in any order
  --json               print one line of JSON per file
  --version            print the checker's version
  -h, --help           print this help

Exit status:
  0  VERIFIED: every file is a valid proof, and is what was expected
  1  REJECTED: some file is not
  2  DECLINED: some file is unreadable, over a limit, or of a kind or version that has no
     checker here, such as n-queens-constant; wrong usage; output that cannot be written
  3  a bug in the checker

Example:
  queens-verify --kind invariant --expect window=12 certificates/window-12.msgpack
"

/-- Ends the command with this status, and a message if that can be written. -/
def refuse {α : Type} (message : String) (status : UInt8 := 2) : IO α := do
  discard (writeAll (← IO.getStderr) s!"queens-verify: {printable message}\n").toBaseIO
  IO.Process.exit status

def bug {α : Type} (message : String) : IO α := refuse s!"a bug, not a verdict: {message}" 3

/-- When the reader has gone, the remaining files are still judged, for the exit status. -/
def write (text : String) : IO Unit := do
  try writeAll (← IO.getStdout) text
  catch
    | .resourceVanished .. => pure ()
    | error => refuse s!"cannot write the output: {error}"

/-- Prints a file's verdict, and gives its status. -/
def announce (json : Bool) (file : String) (judgement : Judgement) : IO UInt32 := do
  let status ← match judgement.verdict with
    | .ok _ => pure 0
    | .error (.rejected ..) => pure 1
    | .error (.declined reason message) => if reason = "bug" then bug s!"{file}: {message}" else pure 2
  write (if json then describeInJson file judgement else describeInText file judgement)
  return status

def run (arguments : List String) : IO UInt32 := do
  -- Among other arguments these may be the names of files, which must not pass a gate.
  if arguments = ["--help"] ∨ arguments = ["-h"] then write help; return 0
  if arguments = ["--version"] then write s!"{version}\n"; return 0
  let request ← match readArguments arguments with
    | .ok request => pure request
    | .error message => refuse message
  let statuses ← request.files.mapM fun file => do
    announce request.json file <| match ← readFile file with
      | .ok bytes => judge request.gate bytes
      | .error failure => { verdict := .error failure }
  return if statuses.all (· = 0) then 0 else if statuses.contains 1 then 1 else 2

def main (arguments : List String) : IO UInt32 := do
  try run arguments
  catch error => bug (toString error)
