import GreedyQueens.Command.Facts.Statement

/-! The command line, as `queens-check` reads it. Whatever is not understood is an error. -/
namespace GreedyQueens.Command

structure Request where
  gate : Gate := {}
  json : Bool := false
  files : Array String := #[]

/-- What comes before the first "=", and all that comes after it. -/
def splitAtEquals (text : String) : String × Option String :=
  match text.splitOn "=" with
  | name :: first :: rest => (name, "=".intercalate (first :: rest))
  | _ => (text, none)

def looksLikeOption (word : String) : Bool := word.startsWith "-" && word != "-"

/-- Takes in `--kind` or `--expect`. All pins must hold, so a second on one name cannot undo the first. -/
def Request.add (request : Request) (option value : String) : Except String Request := do
  if option = "--kind" then
    if request.gate.kind.isSome then throw "--kind can be given only once"
    return { request with gate.kind := value }
  let (name, wanted) := splitAtEquals value
  let wanted := wanted.getD ""
  if name.isEmpty || wanted.isEmpty then throw s!"--expect takes NAME=VALUE, not \"{value}\""
  return { request with gate.pins := request.gate.pins ++ [(name, wanted)] }

def Request.read (request : Request) : List String → Except String Request
  | [] => pure request
  | "--" :: rest => pure { request with files := request.files ++ rest }
  | "--json" :: rest => read { request with json := true } rest
  | word :: rest => do
    if !looksLikeOption word then return ← read { request with files := request.files.push word } rest
    let (option, attached) := splitAtEquals word
    unless option = "--kind" ∨ option = "--expect" do throw s!"{word} is not understood here; see queens-verify --help"
    match attached, rest with
    | some value, rest => read (← request.add option value) rest
    | none, value :: rest =>
      if looksLikeOption value then throw s!"{option} needs a value, not the option {value}"
      read (← request.add option value) rest
    | none, [] => throw s!"{option} needs a value"
termination_by words => words.length

def readArguments (arguments : List String) : Except String Request := do
  let request ← Request.read {} arguments
  if request.files.isEmpty then throw "no file given; see queens-verify --help"
  if request.files.count "-" > 1 then throw "standard input can be read only once"
  return request

end GreedyQueens.Command
