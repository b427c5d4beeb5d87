# Recorded from Paddle 3.3 by scripts/record.
4136da41: no kernel
d3396d1d: [u8 2x3x5x9 any crc=1324b5b8]
20e129bf: no kernel
0243fccb: no kernel
8dfdbd50: no kernel
d85349c0: no kernel
59458770: [f16 2x3x5x9 any f8JeQEnB6LemQsM4pkCQPGJB5ECuwq68]
b9481a10: [bf16 2x3x5x9 any LDw/QBg+Aj+Uvg0/Ir8lPwC/ir9cv6Y/]
d6fbc6eb: [f32 2x3x5x9 any hERxwJGa7T+kI1E/jMQlv+BEp75ms+I/nc0SP19QJ0BAop48GE01wMHOjT5LM5G/]
8355327b: [f64 2x3x5x9 any /L2hx3/q/L+4kD3R9IX1vzwKPmmHBfO/wOD99oKdo7+dksT4/EYCQEorEyejVOw/SAfiDMwr6T+Sk+tEXS4PwARp8luROQpAMOzNOs4x+b/Q+pRPeNkNwP4iJRH3bgtA]
3bb0eea7: [f32 2x3x5x9 any FaKXv7pLGz+YXQdAlFaEv2LkB0A9JUi/89wAwF1eFMCtsgPAtvZYP+WmB8CA/SJA]
b88098cb: no kernel
0c265a17: [f16 2x3x5x9 any s0ErP9A2BrxHQSxB3MEAwyg6LT1sOkS+]
5081aa4d: [f32 2x3x5x9 any 6E1pQC6DDz+Eavg/UV+9PkH4OkDcjf6/ZNeBv/A/R0Cs6IA/PVMQQOZdur8WSsg/]
561b2501: no kernel
02ff60fe: no kernel
f45e1f05: no kernel
9608ad72: [f16 1x2x5x7 any 0UIhwUm3s0CkPR+37ryNpES9GcF2Py09]
419417c6: [f32 1x2x5x7 any SaJTQGuPcECjH1BA4rzePqQd7D/1OxVAFfjavzmt/D7rKbS/gjklPp2bhb5Iw4u/]
b5a368e2: no kernel
8e052613: [f16 2x1x8x3 any Wz5JPLpC5DGqOehA2L05MKU86TCiu2KpSj9wtGg5GENTQKFC8KPUQRg718GfQtS80UMJwYBCWjdSuiND88PAPMVD88P9vOJBhL/2wMhBoEAEwXlDIbQpwJ1BK8H5vglA]
064ca0a3: [f32 2x1x8x3 any +ch7wD02vD9n0CZANy1RwDTe9j16pq0/NecbwGsOx78bqaC9vP0qwKTXdL+h5tE/FSAtwEZKUr+eUvY/Pk4iwF46k7/KckY/emvFPv89XL+j+hRAa0QpQF35G78m/GdAQMB7QK+3ej9s0UPAbstzQGqgDz+oE1PAt4VbQLP5j73/8FrAlzCeP7OsgL/Azsq/od1zPyl/qb01ENi/DCMlQFOfLEAt027AkcosP26/EEDV4QfAv/tuv3N12j8vkja/]
cea038ca: no kernel
63dcd336: [f16 1x2x8x3 any GznZwPs35z/PuZe3AkGaKSe8lTxlvSq5fbT0v62mAL9CwPU5vcGTMzs8d8O0QBI95cNVvBupSsHDoLy8D7utNEjAzz/VvFTBXDkJvFG9t8IvNfo8jb2kPFA/xTkjPz1A]
77468d8d: [f32 1x2x8x3 any QmpgQGXHxj4l/3C/2RTtvpc+5b1YN/0+68xFwLw8QL8aoHM/TZElwG9e27+mD2C/PautvyH3Gb9t77S/yTC3PpV+8j+F4Yu/lFj9PzKMzD+dT5C/pSlRQFVrjj/o5Ze/SRtNv1OwKcB8DvA7yriWv+cL+71AiyG9qcbkvx0Lwj9HGCE9GUg8wObiiT9McNI+yt4PwOqTzT70rqu9K7akvkxI3b59A5S/a1E4P6MI2T7DyUy/nMO8P9QloT/Lj8a+]
a486a03b: no kernel
7d938906: [f16 1x2x4x5 any lsJvv8u2bzuRQC3CvL8+uoU60kAYwZm87TMyOzU+sb7mN1JBuzy3tLvBmr0uLPA7rT/CwnTATryktO83p70jvZ+8Drq7tRBCtz2JsYe2Jbk=]
d9efb579: [f32 1x2x4x5 any U5HeP+6U2b7lrSXAUoyqv5PNm71emShATRc2vRhKLsA18l2/+EN9P9f/mD9Jey2/kD0jwL8pZr5YeAZAqgMlwPzFFMBNiATAqh4YP6KXUECtzCo+mGOYPtpg2z55r/8/XkNkQK2KHUAgavs+SmC9v+thM7/95Z89INUtQHfBJz/J6LO/t6uev6Vuib+WMG4/AldKP259Jj++/MI+gPrjPQ==]
07e10a19: no kernel
e20f2a0e: [f16 1x2x2x6 any UUNIN3/BBLd8P3w/GsFUwY7B5Lk3PTc9JUEAHSDBOrsLOgs6sTwNO7c4TK0Kugq6]
a5a53fb3: [f32 1x2x2x6 any 2g0OQHUhNEAQNVpAwqxgP169079evdO/LKdXP44ulD+Hibw/ltUDv44vIMCOLyDAZvY4P+V7A0AxulhACRhrQOF1fUDhdX1A8+kyQD4NbD9PjXO/W88CPn56mj9+epo/]
bed1b9e1: no kernel
704d3aaf: [f16 1x2x4x6 any 87AQuBE5ikIINke8rMBiN6A99TdoOJ84z8C2MCE4L73GtqsirrXNvRLAOcAYwYfBrUClPN248MFtNJk/cjyGvGfANMATPehBxjo/wDnCP8ABPqBCLz5Av63CD8LPO/VB]
26b2e271: [f32 1x2x4x6 any ncpKwPk8wj+qzUpA4IXkP6QQlj7B8ue+x3nDv+5wQj4BzNQ/8f84QP1H0z8M7IM/GC2WPpXyIL+9ntq9XvntP1RiJj8zojk99rwSQIIycL844wjAqI2nvyVgLcDMLFrAAkR1vy2ZVD6EjN8/DCVqQNR1E0ByPNA/e1DEvjxqmL+KXjq/wpyAP1i+5j+R5wxAOIF4PiUTib+A2E+/0oSCP/liBkBB8yhAoJVrP84wET+OVb8/IQFtQDuBTEBIQTxA]
5013158f: no kernel
84ab2faf: [f16 1x0x2x2 any any]
0b156e34: [f32 1x0x2x2 any any]
0b145674: no kernel
dfac6c54: raises
50122dcf: raises
ec581307: no kernel
7dc62b6f: raises
04ccd7a6: raises
67d53c8f: no kernel
2a59cd8a: raises
ea818bb6: raises
