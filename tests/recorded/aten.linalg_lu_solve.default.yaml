# Recorded from PyTorch 2.13 by scripts/record.
6d3fab1b: raises
da0d9c18: raises
b7134167: raises
eb1ef445: raises
648ae59d: raises
90012c89: raises
801264f9: raises
082d0561: raises
0f867521: [f32 2x3x3 9x1x3 TgxLvhWoRr6B5q++ldG5Po+pAz+tIeq9eOQovvh6xz5UZPA9r8PKPg1hO76qKiO+99MWv9V5ub3eGQ4+ANgdv2i3RD5hf4c+]
fb0dbc35: [f64 2x3x3 9x1x3 TdDI3fxN1L+TSLT8/ILTP6xVO5IjEsw/bXjr7GqZvz/lC/dyv5DEv9mJ0jsTmN2/4FcnIQbT3z8ACXEmzxNzv7y7cpJzNdq/HKSNnYTLub/5wUbhjhC4v3dexnGc5M8/YiFuGAPty78MIpNvpd7UPxQ25U0eSbe/EtaWd/3V278YfavZ3rvQv7qLSERdg+G/]
ddf633a1: [c64 2x3x3 9x1x3 oA2MvgX+hT5UzRq+8uN+Pk2kv75KEC0+s8sRProE7z1l46s+vOb2va2ZvD5pFc+9bolCP/lu2L5MNwQ/ph21Ppb/pj/Ug14+T2wGvb760L7Hlcw+xsmqvigLpj3SMq6+usvuPROFED88USC+RhwjP6d6nb6Y1BQ/elIJP5eKfz/hejq+1//UPixs/r7cb/Y+]
42a3ab54: [c128 2x3x3 9x1x3 ngmgpyLYxr8abTDlVyrOP+1NGf4x4cM/GO2NhIJ+1r++osXb8oCtPwevdiT3F+C/7dXtl3jk1D8TLnqjot3av+uTrMymi9i/Z1aA+rbQwT9rz23p4M7Vv90N1Kf9J9s/UGgSvQOu8j9OkQ2SLm/cv52XK+hhC+W/X0qJX4hA7z+QSvXT2Zziv3ZTvsLMK9Q/3Qear4y51L+g1CnY1JTDP3kjWOoT0OA/FyeFIuXMzz9VfhWjoQjIP8qash1s/OE/2CbyPWErzD+J5DOF4izLv5ZaShhqRMy/oL46pjFb17/s61OMpRTAP31wwVb0weq/BGx8hIP13D81gYEg3v3rv/qzA9EMPNc/9lsaBL7f0r9gb0mCPfmvP616dISk0uG/]
b326be22: [f32 2x3x3 9x1x3 JP6DPoETpb7Lhpm+3HTTvmGvaL07m+A+Hh2Iv3IXjz6vUJk/0Nm/vu/ZcL5lLCs+fkTYPYC3ST64BM+9CoMoP4paYz9Rm/m+]
0eec6339: [f32 2x3x3 c 7ng3vTKaGL/LTt0+aRjwvGcXez1vmoi+g/e9vgFEpj6K8SG/xnYEP2Dteb4F+Gs8dofIPkcUn773Sxw/o2spvs9yhT6cwyU+]
05d69d5d: [f32 2x3x3 9x1x3 0xQ/Ol1eAb9lvfE9Fu6FP3TZAD+H2E++I6Qav00oUr5gJTG+ISOXvvfZqr4U1Nk+dmG2vrs9Yz90N4a+6xlbvKT+Gr+pAg4+]
413ea1cd: [f32 2x2x5 10x1x2 98CIvzUvjj8qPGg/82r1Po/yF7/z750/XU3kv2tcc76r4sQ8tvuAP6vv1bycUwq/xLFwP7qVKj/fh7M+UuXKvgAyrLsmeYE/NL0oP7sBRj0=]
5aecda5a: raises
