import GreedyQueens.Rule.Cover
/-! How the generated data is written down. The kernel has no arrays, so a table is a binary tree. -/
namespace GreedyQueens.Kernel

inductive Table (α : Type) where
  | leaf (entry : α)
  /-- The entries before number `split`, and the others. -/
  | node (split : Nat) (before after : Table α)

noncomputable def Table.get {α : Type} (table : Table α) (i : Nat) : α :=
  table.rec (fun entry => entry) fun split _ _ before after => Bool.rec before after (Nat.ble split i)

/-- A state with its children, and a claim for each layer. -/
def state (children : List Nat) (claims : List Placement) : Table State := .leaf ⟨children, claims⟩

def U (offset : Int) : Placement := ⟨true, offset⟩
def L (offset : Int) : Placement := ⟨false, offset⟩

/-- `count` parts, of 48 bits each. -/
noncomputable def readParts (count : Nat) : Nat → List Rule.Part :=
  count.rec (fun _ => []) fun _ rest code =>
    ⟨code.mod 65536, (code.shiftRight 16).mod 65536, (code.shiftRight 32).mod 65536⟩ :: rest (code.shiftRight 48)

/-- A run, whose length, parent, number of parts, parts and states are written in 16 bits each, the first lowest. -/
noncomputable def run (code : Nat) : Table Rule.Run :=
  let count := (code.shiftRight 32).mod 65536
  .leaf {
    length := code.mod 65536
    parent := (code.shiftRight 16).mod 65536
    parts := readParts count (code.shiftRight 48)
    code := code.shiftRight (Nat.mul 48 count.succ) }

end GreedyQueens.Kernel
