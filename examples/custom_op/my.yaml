version: 1
operators:
  - op: swiglu
    doc: Multiplies up by the SiLU of gate.
    signature: swiglu(Tensor gate, Tensor up) -> Tensor
    dtypes: floating
    expr: gate * sigmoid(gate) * up
    examples:
      - {gate: [0, 1, -1], up: [5, 2, 4], expect: [0, 1.462117, -1.075766]}
