# Recorded from a stand-in by scripts/record.
2b2fcb5a: raises
718686e2: raises
6067f6ea: raises
38897851: raises
1bd1ec78: raises
c14044d1: raises
1defffe0: [f16 3x2x768 any L0baJGc5PT3NRAmiBr22xAG4kLrMQWFE, f32 3x2 any K3TePj5H2T4QONo+vmPePl+K2z7xH9o+]
e8f625e0: [bf16 3x2x768 any 8D+cwHPAsz9Nv2s+CkAVP8O+V7+rQCs/, f32 3x2 any 1S/dPoou1T4T+uA+o6zaPjF93j7bzNw+]
3eb76bc9: [f32 3x2x768 any p+fqP9E6KUCezavATm26v0isgsCIwy+9TsaJQPC3k8CnOfC/f0kdwO/QJEDs+CM/, f32 3x2 any wkfYPrDa4z6JIN0+1qzePiwa2T4XHN4+]
e426c360: [f64 3x2x768 any qJBirJD89j/38vl4OE8IQBFPL48JxwrAQUNDLpKksb9u3kvKh//kP5fXRlCL2hBARShajqXx6D89EY90D8yLP5eg5X9jowFAjEoMylcSgT+xw8rv+D7cv9KxN8ulNgLA, f64 3x2 any QmjdBZvF2z81xd3fQgTbP02JcviRV9s/pJfN9gbk2z9W7LQXys7bP1cVfvmmPNs/]
47cbd209: [f32 3x2x768 any Mvucv5NhrD7AOldAiABeQNa73D/8w9G/VsifPTcL878rI6VAOtGsPalnckA9HIK+, f32 3x2 any geLbPimU3T5oHdk+u8ncPj1C2z7Y294+]
9241a6ed: [f16 3x2x768 any OTQpNBtCGjl6wUgzA7bGLQ86LcDIPcNA, f32 3x2 any ctzYPrcX0j6wb9g+2UrWPq0/0z5zcNc+]
dfc19c39: [f32 3x2x768 any XWagQDuu9z/dD04/mcoUwIyAMbxhK40+b9L4vvrL+79zOuc+tG6ov4vzITx00B7A, f32 3x2 any PKPTPrp62D7BxNU+DNzZPi7f0j5yNdQ+]
0000705c: [f16 3x2x768 any ////////////////////////////////, f32 3x2 any ////////////////////////////////]
4d00a997: [f32 3x2x768 any ////////////////////////////////////////////////////////////////, f32 3x2 any ////////////////////////////////]
dce2f076: [f32 2x1501 any ZZiQQILvHz/bX4dAnCM4QPdBQkAekUe/ed5JPU1ipsCE31A/3ePgP2Vg0z2XJAC/, f32 2 any iJPcPv7K2j4=]
fe17c399: [f32 2x1501 any ns5vQGmQGD+kOtM/get+vxP6t8BEz4M+dZgtQE7foj6xNtw9bzSbP2rlPMDLRDI/, f32 2 any f0/dPkyn3z4=]
7d6139a4: raises
8bc44763: raises
