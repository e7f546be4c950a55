import GreedyQueens.Rule.Columns
import GreedyQueens.Tiles.Fast.Meaning
import GreedyQueens.Tiles.Start
/-!
The state of cut 0 and the word of tile 0, packed as if a run of no columns had made them. The packing is read back and
compared with the literal board, so a set that did not fit its mask could not pass.
-/
namespace GreedyQueens.Tiles.Fast

def packRoot (l : Listing) (word : Nat → Letter) : Layer :=
  let mask (set : List Int) (zero : Int) : UInt64 := set.foldl (init := 0) fun mask o =>
    mask ||| given (0 ≤ o + zero ∧ o + zero < 64) (bit (o + zero).toNat.toUInt64)
  let byte (offset : Int) (flag : Bool) : UInt8 := (offset + 16).toNat.toUInt8 + if flag then 64 else 0
  { masks := {
      lowerRows := mask l.lowerRows 16
      lowerDiagonals := mask l.lowerDiagonals 16
      lowerAntidiagonals := mask l.lowerAntidiagonals 16 &&& band
      farAntidiagonals := mask l.lowerAntidiagonals (-17)
      upperRows := mask l.upperRows 16
      upperDiagonals := mask l.upperDiagonals 16
      upperAntidiagonals := mask l.upperAntidiagonals 16
      ahead := mask l.ahead 0 }
    pieces := (l.recent.reverse.map fun P => byte P.offset P.upper).toByteArray
    letters := ((List.range 55).map fun i => byte ((word i).offset.getD 47) (word i).row).toByteArray
    fault := none }

/-- The list has the members of the set, given that those lie between -16 and 80. -/
def Lists (list : List Int) (set : Int → Prop) : Prop := (∀ o ∈ list, set o) ∧ ∀ i : Nat, i < 97 → set (i - 16) → (i - 16 : Int) ∈ list

instance (list : List Int) (set : Int → Prop) [DecidablePred set] : Decidable (Lists list set) :=
  inferInstanceAs (Decidable (_ ∧ _))

/-- The layer stands for this state and this word. -/
def Packs (layer : Layer) (reach : Nat) (l : Listing) (word : Nat → Letter) : Prop :=
  let σ := layer.toState reach 0
  Lists l.lowerRows σ.lowerRows ∧ Lists l.lowerDiagonals σ.lowerDiagonals ∧ Lists l.lowerAntidiagonals σ.lowerAntidiagonals ∧
    Lists l.upperRows σ.upperRows ∧ Lists l.upperDiagonals σ.upperDiagonals ∧ Lists l.upperAntidiagonals σ.upperAntidiagonals ∧
    Lists l.ahead σ.ahead ∧ σ.recent = l.recent ∧ ∀ i < 55, letterOf layer.letters[i]! = word i

deriving instance DecidableEq for Letter

instance (layer : Layer) (reach : Nat) (l : Listing) (word : Nat → Letter) : Decidable (Packs layer reach l word) := by
  unfold Packs Layer.toState Masks.toState; infer_instance

/-- The layers of the literal board `q`, packed. -/
def checkRoot (r : Rule) (q : Nat → Nat → Nat) : Except Failure (List Layer) := do
  let word (v i : Nat) := letter (q v) (131 + i)
  let root := (List.range (r.value + 1)).map fun v => packRoot (startState r (q v)) (word v)
  checkBelow (r.value + 1) fun v =>
    ensure (Packs root[v]! (reach r) (startState r (q v)) (word v)) "start" s!"the first state of layer {v} is outside the band"
  return root

theorem Lists.eq {list : List Int} {set : Int → Prop} (h : Lists list set) (range : ∀ o, set o → -16 ≤ o ∧ o ≤ 80) :
    set = (· ∈ list) := by
  refine funext fun o => propext ⟨fun mem => ?_, h.1 o⟩
  have := range o mem
  have all := h.2 (o + 16).toNat (by omega)
  rw [show ((o + 16).toNat : Int) - 16 = o by omega] at all
  exact all mem

theorem root_of_check {r : Rule} {q : Nat → Nat → Nat} {root : List Layer} (h : checkRoot r q = .ok root) {v : Nat}
    (layer : v ≤ r.value) : root[v]!.toState (reach r) 0 = (startState r (q v)).toState ∧
      ∀ i < 55, letterOf root[v]!.letters[i]! = letter (q v) (131 + i) := by
  simp only [checkRoot, bind_eq_ok, exists_unit, checkBelow_eq_ok, ensure_eq_ok, pure_eq_ok] at h
  have packs := h.2 ▸ h.1 v (by omega)
  obtain ⟨a, b, c, d, e, f, g, recent, word⟩ := packs
  refine ⟨State.ext (a.eq ?_) (b.eq ?_) (c.eq ?_) (d.eq ?_) (e.eq ?_) (f.eq ?_) (g.eq ?_) recent, word⟩
  all_goals simp only [Layer.toState, Masks.toState]; grind [→ Has.range]

end GreedyQueens.Tiles.Fast
