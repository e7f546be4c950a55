import GreedyQueens.Tiles.Proof.Blocks
import GreedyQueens.Tiles.Valid
/-! A step depends on its column only through differences of `s` and `p`, so a run made at column 186 stands for one in any block. -/
namespace GreedyQueens.Tiles

/-- The columns `m` and `m'` agree in every difference that a step uses. -/
structure Alike (m m' : Nat) : Prop where
  firstChild : s (p m) = m ↔ s (p m') = m'
  gap : (s (p m + 16) : Int) - m = (s (p m' + 16) : Int) - m'
  nextP : (p (m + 1) : Int) - p m = (p (m' + 1) : Int) - p m'
  nextS : (s (m + 1) : Int) - s m = (s (m' + 1) : Int) - s m'
  back : ∀ upper, ∀ i ≤ 32, (base upper m : Int) - base upper (m - i) = (base upper m' : Int) - base upper (m' - i)

theorem alike {k j : Nat} (lt : j < childColumns k) : Alike (186 + j) (blockStart (s k) + j) := by
  have start : 42 ≤ blockStart (s k) := Nat.le_add_left _ _
  have range := p_range lt
  have here := s_p_placed (k := k) (m := 186 + j) (m' := blockStart (s k) + j) (by omega) (by omega) (by omega)
  have next := s_p_placed (k := k) (m := 186 + j + 1) (m' := blockStart (s k) + j + 1) (by omega) (by omega) (by omega)
  have first := s_read (k := k) (x := p (186 + j)) (by omega) (by omega) here.1
  have read := s_read (k := k) (x := p (186 + j) + 16) (x' := p (blockStart (s k) + j) + 16) (by omega) (by omega) (by omega)
  refine ⟨by omega, by omega, by omega, by omega, fun upper i le => ?_⟩
  have := s_p_placed (k := k) (m := 186 + j - i) (m' := blockStart (s k) + j - i) (by omega) (by omega) (by omega)
  unfold base; split <;> omega

namespace Alike

variable {r : Rule} {m m' : Nat} (h : Alike m m') (σ : State)
include h

theorem prepare (letter : Letter) : σ.prepare r m letter = σ.prepare r m' letter := by
  simp only [State.prepare, State.read, h.firstChild, h.gap]

theorem shift : σ.shift m = σ.shift m' := by simp only [State.shift, h.nextP, h.nextS]

theorem attacks (bounded : Bounded r) (P : Placement) : σ.Attacks r m P ↔ σ.Attacks r m' P := by
  refine or_congr_right <| exists_congr fun l => and_congr_right fun mem => exists_congr fun Q => ?_
  obtain ⟨-, short, -⟩ := bounded.leaps l mem
  have := h.back P.upper l.1 short
  exact and_congr_right' (and_congr_right' (by omega))

theorem step {σ : State} {held : Placement → Prop} {piece : Placement} {emitted : Letter} (bounded : Bounded r)
    (step : Step r m σ held piece emitted) : Step r m' σ held piece emitted :=
  have := h.nextP
  have := h.nextS
  { step with
    free := by rw [← h.attacks σ bounded]; exact step.free
    first := by simpa only [h.attacks σ bounded] using step.first
    row := fun _ => step.row (by omega)
    lowerDiagonal := fun _ => step.lowerDiagonal (by omega)
    upperDiagonal := fun _ => step.upperDiagonal (by omega) }

end Alike
end GreedyQueens.Tiles
