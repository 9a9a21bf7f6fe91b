"""The paper, as printed. Each module makes the claims of one passage.

To add a claim, type its formula as printed, and read it as the authors would. Its id is permanent.

- List a new module in `IN_ORDER`. A lemma, theorem or algorithm opens a module that is named after
  it, beside its proof. Generators of test data go in the `draws.py` of the passage.
- `Section.claim` makes what the paper prints, and these come first, in the paper's order.
  `Section.definition` says that a definition means what its words say. Our own steps, made by
  `Section.step`, come last, or in a `*_proof.py` or `*_steps.py`.
- To cite a claim that stands further down, write ``proof=lambda: prove(…)``, and annotate that
  claim as a `Claim` for mypy.
- A convention or a correction from elsewhere, or a free choice, is a `Reading` among the
  hypotheses. If the formula has to be in a form of our own, `paraphrased` says what the page
  prints. If it is false even so, the claim has an `Erratum`.
- Every erratum belongs to a `Finding` in `findings/`, one for each cause, in page order. A
  substantive one needs a witness and a short proof. A remark has no erratum of its own. Their words
  are ASCII, with LaTeX between dollar signs.
"""

IN_ORDER = (
    "section_2.assumptions",
    "section_3",
    "section_4.minimality",
    "section_4.similarity",
    "section_4.lemma_2",
    "section_4.lemma_2_steps",
    "section_4.equivalence",
    "section_5.mixture",
    "section_5.moments",
    "section_5.empirical_moments",
    "section_5.lemma_5",
    "section_5.detection",
    "section_5.aliased_component",
    "section_5.reconstruction",
    "section_5.steps",
    "section_6.numbers",
    "section_6.figure_3",
    "appendix_a",
    "appendix_b.theorem_1",
    "appendix_b.operators",
    "appendix_b.lumping",
    "appendix_b.delta_out_zero",
    "appendix_b.delta_in_zero",
    "appendix_b.converse",
    "appendix_c.c1.theorem_2",
    "appendix_c.c1.theorem_2_proof",
    "appendix_c.c1.columns",
    "appendix_c.c1.rectangle",
    "appendix_c.c1.aliased_block",
    "appendix_c.c1.delta_out_zero",
    "appendix_c.c1.lemma_8",
    "appendix_c.c1.lemma_8_steps",
    "appendix_c.c1.roots",
    "appendix_c.c1.curves",
    "appendix_c.c1.sub_cases",
    "appendix_c.c1.lemma_9",
    "appendix_c.c1.lemma_9_proof",
    "appendix_c.c2.positive_matrix",
    "appendix_c.c2.tables",
    "appendix_c.c2.neighbourhood",
    "appendix_c.c2.algorithm_1",
    "appendix_c.c2.algorithm_1_proof",
    "appendix_c.c2.singleton",
    "appendix_c.c2.singleton_proof",
    "appendix_c.c2.identifiability",
    "appendix_c.c3.example",
    "appendix_c.c3.sufficient_condition",
    "appendix_d.lemma_3",
    "appendix_d1",
    "appendix_d.lemma_4",
    "appendix_d.theorem_4",
    "appendix_d.lemma_4_proof",
    "appendix_d.lemma_6",
    "appendix_d.lemma_7",
    "appendix_d.lemma_7_proof",
    "appendix_d.objective",
    "appendix_d.theorem_3",
    "appendix_d.theorem_3_proof",
    "appendix_d.lemma_10",
    "appendix_d.lemma_10_proof",
    "appendix_d.lemma_11",
    "appendix_d.lemma_12",
    "appendix_d.lemma_13",
    "appendix_d.either_sign",
)
"""The modules that make claims, in the paper's order."""
