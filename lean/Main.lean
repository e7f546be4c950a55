import GreedyQueens.Command.Print

/-! The command `queens-verify`. It reads files and prints verdicts; `verify` alone judges a proof. -/
open GreedyQueens Command

def help : String := "Usage: queens-verify FILE...

Checks greedy-queens certificates with checkers that are proved sound in Lean, and prints for each
a verdict and the theorem that applies. The FILE - is standard input. After --, all are files.

Exit status:
  0  VERIFIED: every file is a valid proof
  1  REJECTED: some file is not
  2  DECLINED: some file is unreadable, over a limit, or of a kind or version that has no
     checker here, such as n-queens-constant; wrong usage; output that cannot be written
  3  a bug in the checker

Example:
  queens-verify certificates/window-12.msgpack
"

/-- The bytes of a stream, but not many more than a file may have. -/
def readBounded (stream : IO.FS.Stream) : IO ByteArray := do
  let mut bytes := ByteArray.empty
  while bytes.size ≤ mostBytes do
    let chunk ← stream.read 0x100000
    if chunk.isEmpty then break
    bytes := bytes ++ chunk
  return bytes

def readFile (file : String) : IO (Except Failure ByteArray) := do
  try
    if file = "-" then return .ok (← readBounded (← IO.getStdin))
    if let .error failure := limitFileSize (← System.FilePath.metadata file).byteSize.toNat then return .error failure
    return .ok (← readBounded (.ofHandle (← IO.FS.Handle.mk file .read)))
  catch error => return .error (.declined "read" (oneLine error))
where oneLine (error : IO.Error) := (toString error).replace "\n  file: " ": "

/-- Ends the command with the status 2, and a message if that can be written. -/
def refuse {α : Type} (message : String) : IO α := do
  discard (IO.eprintln s!"queens-verify: {printable message}").toBaseIO
  IO.Process.exit 2

/-- When the reader has gone, the remaining files are still judged, for the exit status. -/
def write (text : String) : IO Unit := do
  try
    IO.print text
    (← IO.getStdout).flush
  catch
    | .resourceVanished .. => pure ()
    | error => refuse s!"cannot write the output: {error}"

def run (arguments : List String) : IO UInt32 := do
  -- Among other arguments it may be a file's name, which must not pass a gate.
  if arguments = ["--help"] ∨ arguments = ["-h"] then write help; return 0
  let (before, after) := arguments.span (· != "--")
  if let some option := before.find? fun word => word.startsWith "-" && word != "-" then
    refuse s!"{option} is not understood here; see queens-verify --help"
  let files := before ++ after.tail
  if files.isEmpty then refuse "no file given; see queens-verify --help"
  if files.count "-" > 1 then refuse "standard input can be read only once"

  let mut status := 0
  for file in files do
    let verdict := (← readFile file) >>= decode >>= verify
    write (describe file verdict)
    match verdict with
    | .ok _ => pure ()
    | .error (.rejected ..) => status := 1
    | .error (.declined ..) => if status = 0 then status := 2
  return status

def main (arguments : List String) : IO UInt32 := do
  try run arguments
  catch error =>
    discard (IO.eprintln s!"queens-verify: a bug, not a verdict: {printable (toString error)}").toBaseIO
    return 3
