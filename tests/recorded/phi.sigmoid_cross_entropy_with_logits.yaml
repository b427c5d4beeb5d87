# Recorded from Paddle 3.3 by scripts/record.
0c47ed61: no kernel
6038a386: no kernel
df2d1e0d: no kernel
a8b5bbab: no kernel
33b74fb7: no kernel
e78e8c07: no kernel
28d4f5dd: [f16 3x7 any Nj2YQZg1bDmCQCc+QTCHObg31z23O484BDaPObU7fzwmQVo6PDiEPf1A]
836a25a8: [bf16 3x7 any UT+UPxg/1D5gP44+GUCfP50/sT41PwhAvT+MP5g/Tj8fPzw/MT9uQEdA]
b3d601c1: [f32 3x7 any 3jWbPw/kUz+rE6U+JqpEQIXklj9cB+A9lA+oP/yAUD+uKuw+o7QfP0yVSD+c3Xc/vbKrPwII7T/ozwxA9LEGQAdBZD8M1LI/sIC0P01FaUCYQ1E/]
67efc271: [f64 3x7 any y0g/SKXe8j8evGvVrlvaPzP5a54QNwtAev/Yq+Fv+z+jpvVyMBEHQH8ieBt7fNM/ujOYBmh58j9eMSPl8MzwP6eFJdi6UuU/bg/vBgIDwT/QYmoSTUP5P0SsPmm/KPI/vI08RZLM6j9PRP3BsibwP7eiTmpP6+Y/fBwVOD9P6j+hS7xgT2HnP65sPnKulOE/zLCnI6yH8T9Rq6H6RSzzP4l6/Ojj0rA/]
853c8f3f: [f32 3x7 any 8UUHQK2RQD/fHtU/WqgFQOOxlj+A+To/mkTzP4/e9D7ikkE/X1KSPxfk2D/OAq4/bJMAP20+Uz4dDFo/g7kUQNcjQz8IWUU/gUGfPs7zgj90/ixA]
2545fe3a: [f16 3x7 any rintJZMu7CWfLZkq5yoJLt4ozynkJs4tTDArLE4tKyzxKFMo/ynhLKEv]
f2d9448e: [f32 3x7 any FJACPckMbD3AhIY9vOUTPJJ1wT3tgPM8Tud3PSPXtj1azoY9Pa/qOySkCD0YxsM89FoHPd89/zxjfmE97ftIPB5jfT0SjiY9zuyTPIVbcz3Opaw8]
9e0998ee: [f16 3x7 any jDmMOaAwJjtRO///AHz//4w5jDkOOgY7ujr//wB8//+MOYw5fjvPNY46]
4e30b0d8: [f32 3x7 any GHIxPxhyMT8vMkg/ukYzP0bPGz//////AACAf/////8YcjE/GHIxP6p0jT92h2Q/6s0qP/////8AAIB//////xhyMT8YcjE/ZecUP2lQNz8Smjo/]
23c0864e: [f16 3x7 any 8DV+QLc4BDsUOb81oTisujI6R0FhMTg8mUAaPCQ48zlVOgQ4PjZ9RIdH]
53feeae9: [f32 3x7 any eGGhP74GOT++t39AeFNHQK5x1j9k4QE/CweMP3qeREBR2lRAcBLFP5ylrj7awXVAcCaBQCNlTEDJs3k/GSszP3EurEDTrac/UgM8QCR5dT+AOB9A]
a104eb22: [f16 4 any gE+ATwAAaik=]
5f4401fd: [f32 4 any AADwQQAA8EEAAAAAjkwtPQ==]
cb74ab8d: [f16 3 any scSouAAA]
5f850215: [f32 3 any YGDQP3NDpT8AAAAA]
40cec744: raises
6396536d: raises
