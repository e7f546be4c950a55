import GreedyQueens.Command.Decode

/-! Every file is read here, and all of standard output is written here. -/
namespace GreedyQueens.Command

/-- Does `first`, and then `again` for as long as a pipe or terminal that another program has made non-blocking is not ready. -/
def whenReady {α : Type} (first : IO α) (again := first) : IO α := do
  let mut transfer := first
  while true do
    match ← transfer.toBaseIO with
    | .ok result => return result
    -- The code of EAGAIN on Linux, and on macOS.
    | .error (.resourceExhausted _ 11 _) | .error (.resourceExhausted _ 35 _) => IO.sleep 5
    | .error error => throw error
    transfer := again
  again

/-- All of a stream, which is thought to have `expected` bytes. It stops as soon as that is known to be too many. -/
def readStream (stream : IO.FS.Stream) (expected : Nat) : ExceptT Failure IO ByteArray := do
  let mut bytes := ByteArray.empty
  repeat
    let chunk ← whenReady (α := ByteArray) (stream.read 0x10000)
    if chunk.isEmpty then break
    -- By now the beginning is known, and with it the limit. A file is given its room once, and a stream's doubles.
    if bytes.size = 0x10000 then
      limitFileSize expected (mostBytesFor bytes)
      bytes := .emptyWithCapacity expected ++ bytes
    bytes := bytes ++ chunk
    if mostBytes < bytes.size then limitFileSize bytes.size (mostBytesFor bytes)
  return bytes

/-- The whole file, or standard input for "-". -/
def readFile (file : String) : IO (Except Failure ByteArray) := do
  try
    if file = "-" then readStream (← IO.getStdin) 0
    else readStream (.ofHandle (← IO.FS.Handle.mk file .read)) (← System.FilePath.metadata file).byteSize.toNat
  catch error => return .error (.declined "read" ((toString error).replace "\n  file: " ": "))

/--
Writes ASCII text. The C library does not say how much of a failed write was done, so each piece is one that is taken
whole or not at all: up to PIPE_BUF bytes by a pipe, and one by a terminal. On Linux the library then forgets the
piece, and on macOS it keeps it.
-/
def writeAll (stream : IO.FS.Stream) (text : String) : IO Unit := do
  let bytes := text.toUTF8
  let size := if ← stream.isTty then 1 else 4096
  for i in [0 : (bytes.size + size - 1) / size] do
    let write := stream.write (bytes.extract (i * size) ((i + 1) * size)) *> stream.flush
    whenReady write (if System.Platform.isOSX then stream.flush else write)

end GreedyQueens.Command
