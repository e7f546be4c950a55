import GreedyQueens.Command.Sound

/-! A verdict as text. Nothing is proved of this file, so it is part of what a verdict on a file trusts. -/
namespace GreedyQueens.Command

/-- In lowest terms. -/
def exactText (x : Surd) : String :=
  let factor := (x.a.gcd x.b).gcd x.c
  s!"({x.a / factor} {if x.b < 0 then "-" else "+"} {x.b.natAbs / factor} sqrt 5)/{x.c / factor}"

/-- The greatest whole number of 10⁻¹² that is at most `x`. Unless b is 0, b √5 is no integer. -/
def unitsBelow (x : Surd) : Int :=
  let root : Int := (5 * (x.b.natAbs * 10 ^ 12) ^ 2).sqrt
  (x.a * 10 ^ 12 + if x.b < 0 then -root - 1 else root) / x.c

def unitsAbove (x : Surd) : Int := -unitsBelow ⟨-x.a, -x.b, x.c⟩

def decimalText (units : Int) : String :=
  let places := (toString (10 ^ 12 + units.natAbs % 10 ^ 12)).drop 1
  s!"{if units < 0 then "-" else ""}{units.natAbs / 10 ^ 12}.{places}"

def ruleText (r : Rule) : String :=
  " ".intercalate <| [if r.greedy then "greedy" else "wythoff"] ++
    r.leaps.map (fun (k, l) => s!"leap {k},{l}") ++
    (if r.first.isEmpty then [] else [s!"first {",".intercalate (r.first.map toString)}"]) ++
    (if r.value = 0 then [] else [s!"value {r.value}"])

/-- A label and its text. -/
abbrev Row := String × String

/-- The decimals are rounded outward. -/
def constantRows (layer : String) (k : Constants) : List Row :=
  [("upper low", k.upperLow, unitsBelow), ("upper high", k.upperHigh, unitsAbove),
    ("lower low", k.lowerLow, unitsBelow), ("lower high", k.lowerHigh, unitsAbove)].flatMap fun (name, x, round) =>
    [(layer ++ name, exactText x), (s!"{layer}{name} decimal", decimalText (round x))]

def Verified.rows : Verified → List Row
  | .invariant c r =>
    [("kind", "invariant"), ("window", s!"{c.window}"), ("start", s!"{c.start}"), ("vertices", s!"{r.vertices}"),
      ("history edges", s!"{r.historyEdges}"), ("states", s!"{r.states}"), ("state edges", s!"{r.stateEdges}"),
      ("proved", "The queen word follows this file's graph, and before every column from the start on, one of this " ++
        "file's states describes the real board. Lemma 5 and Theorem 1 hold."),
      ("theorem", toString ``Invariant.sound)]
  | .rule certificate r =>
    [("kind", if certificate.fields.isSome then "rule" else "automaton"), ("rule", ruleText r.rule),
      ("states", s!"{r.states}"), ("long states", s!"{r.longStates}"), ("windows", s!"{r.windows}")] ++
    (r.constants.zipIdx.flatMap fun (k, v) => constantRows (if v = r.rule.value then "" else s!"value {v} ") k) ++
    [("proved", "The rule has exactly one solution q, and this file's automaton gives it. Every row and every " ++
        "diagonal holds exactly one piece of each value. The exact constants are the infima and suprema of " ++
        "q(n) - n phi where q(n) >= n (upper), and of q(n) - n/phi elsewhere (lower)."),
      ("theorem", toString ``Rule.check_sound)]

/-- Escapes all but printable ASCII, as JSON would, so that no name or text can begin a line or steer a terminal. -/
def printable (line : String) : String :=
  let escape (unit : Nat) := "\\u" ++ String.ofList (Nat.toDigits 16 (0x10000 + unit)).tail
  line.foldl (init := "") fun text c =>
    if ' ' ≤ c ∧ c ≤ '~' then text.push c
    else if c.toNat < 0x10000 then text ++ escape c.toNat
    else text ++ escape (0xd800 + (c.toNat - 0x10000) / 0x400) ++ escape (0xdc00 + c.toNat % 0x400)

/-- The verdict line, and indented lines of detail. -/
def describe (file : String) (verdict : Except Failure Verified) : String :=
  let (word, rows) : String × List Row := match verdict with
    | .ok verified => ("VERIFIED", verified.rows ++ [("on trust", "Lean's kernel and compiler, and this " ++
        "command's reading and printing. No argument on paper.")])
    | .error (.rejected obligation message) => ("REJECTED", [("failed", s!"{obligation}: {message}")])
    | .error (.declined reason message) => ("DECLINED", [("reason", s!"{reason}: {message}")])
  let width := rows.foldl (max · ·.1.length) 0
  let details := rows.map fun (label, text) => s!"  {label.pushn ' ' (width - label.length)}  {text}"
  String.join ((s!"{word} {file}" :: details).map (printable · ++ "\n"))

end GreedyQueens.Command
