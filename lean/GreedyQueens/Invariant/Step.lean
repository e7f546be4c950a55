import GreedyQueens.Invariant.Statement
/-! One step of the calculation: Algorithm 1, with its parts numbered as in docs/proofs/invariant.md.
Where the step forks, a function returns a list with one item for each branch, which has its own queue. -/
namespace GreedyQueens.Invariant

/-- The labels of each vertex. A word that is no vertex has none. -/
abbrev Graph := String → List Char

def columnBit (s : Char) : Bool := s == '2' || s == '3'

def rowBit (s : Char) : Bool := s == '1' || s == '3'

def symbolOf (u b : Bool) : Char := Nat.digitChar (2 * u.toNat + b.toNat)

/-- The end of the edge with the label `s` from the vertex `W`. -/
def shift (W : String) (s : Char) : String := (W.drop 1).copy.push s

/-- The least number below `bound` with `P`, or `bound` if there is none. -/
@[inline] def least (P : Nat → Prop) [DecidablePred P] (bound : Nat) : Nat := go bound 0
where
  @[specialize] go : Nat → Nat → Nat
    | 0, i => i
    | left + 1, i => if P i then i else go left (i + 1)

/-- Adds a member to a set, which is an increasing list. -/
def adjoin (a : Int) (S : List Int) : List Int := S.filter (· < a) ++ a :: S.filter (a < ·)

/-- Subtracts `k` from each member, and drops those that become negative. -/
def lowered (S : List Int) (k : Int) : List Int := (S.filter (k ≤ ·)).map (· - k)

/-- Each way to add so many symbols to `Q` along the graph. The step never meets a word that is no vertex:
`Hin Q` is a path at the start, is only lengthened by labels, and every edge ends at a vertex. -/
def extend (graph : Graph) (Hin : String) : Nat → List Char → List (List Char)
  | 0, Q => [Q]
  | more + 1, Q => (graph (Q.foldl shift Hin)).flatMap fun s => extend graph Hin more (Q ++ [s])

/-- Need(k). -/
def need (graph : Graph) (Hin : String) (k : Nat) (Q : List Char) : List (List Char) :=
  extend graph Hin (k - Q.length) Q

/-- Whether a symbol with column bit 1 has `slope` h + G(h) = `target`. The first symbol has the number `h`,
and `G` is G(h - 1). -/
def anyUpper (slope target : Int) : (h G : Int) → List Char → Bool
  | _, _, [] => false
  | h, G, s :: rest =>
    if columnBit s then slope * h + (G + 1) == target || anyUpper slope target (h + 1) (G + 1) rest
    else anyUpper slope target (h + 1) G rest

/-- Whether a stored upper column has the relative row (`slope` 1) or antidiagonal (`slope` 2) `target`.
No target is below -4, so the four newest symbols of `Hin` are enough. -/
def stored (Hin : String) (Q : List Char) (slope target : Int) : Bool :=
  let newest := (Hin.takeEnd 4).copy.toList
  anyUpper slope target (-4) (-newest.countP columnBit) (newest ++ Q)

/-- Part 2, with so many offsets left to try from `r` on: the offset of a lower queen, or `none` for an upper one. -/
def place (graph : Graph) (s : State String) : (left r : Nat) → List Char → List (Option Nat × List Char)
  | 0, _, Q => [(none, Q)]
  | left + 1, r, Q =>
    if ↑r ∈ s.R ∨ ↑r ∈ s.A ∨ s.w - r ∈ s.D then place graph s left (r + 1) Q
    else (need graph s.Hin (1 + max r ((s.z + r) / 2).toNat) Q).flatMap fun Q =>
      if Q[r]?.any rowBit || stored s.Hin Q 2 (s.z + r) then place graph s left (r + 1) Q
      else [(some r, Q)]

/-- Part 4: a lower queen takes a row, a magnitude and an antidiagonal. -/
def occupy (s : State String) : Option Nat → State String
  | none => s
  | some r => { s with R := adjoin r s.R, D := adjoin (s.w - r) s.D, A := adjoin r s.A }

/-- Part 5, with so many offsets left to try from `mu` on: that of the first free row, or `none` for a failure. -/
def freeRow (graph : Graph) (s : State String) : (left mu : Nat) → List Char → List (Option (Nat × List Char))
  | 0, _, _ => [none]
  | left + 1, mu, Q =>
    (need graph s.Hin (mu + 1) Q).flatMap fun Q =>
      if ↑mu ∈ s.R ∨ Q[mu]?.any rowBit then freeRow graph s left (mu + 1) Q else [some (mu, Q)]

/-- Part 6: m moves on by `mu`, and d by `nu`, which is at most 5 under Condition 15. -/
def advance (s : State String) (written : Char) (mu : Nat) (Q : List Char) : State String :=
  let nu := least (fun i => ↑i ∉ s.D) 5
  let P := Q.take mu
  { w := s.w + 1 - mu - nu
    z := s.z + 1 - mu - P.countP columnBit
    R := lowered s.R mu
    D := lowered s.D nu
    A := lowered s.A (mu + 1)
    Hin := P.foldl shift s.Hin
    Q := .ofList (Q.drop mu)
    Hout := shift s.Hout written }

/-- A branch that has placed its queen. A successor is `none` where part 5 goes past mu = 6. -/
structure Branch where
  written : Char
  successors : List (Option (State String))

/-- All branches of the step from a state that satisfies Condition 15. No request is for more than seven
symbols, so there are at most 4^7 successors, whatever the graph. -/
def step (graph : Graph) (s : State String) : List Branch :=
  ((need graph s.Hin s.z.toNat s.Q.toList).flatMap (place graph s (s.w + 1).toNat 0)).map fun (r, Q) =>
    let written := symbolOf r.isNone (stored s.Hin Q 1 s.z)
    let s := occupy s r
    ⟨written, (freeRow graph s 7 0 Q).map (·.map fun (mu, Q) => advance s written mu Q)⟩

end GreedyQueens.Invariant
