# Recorded from Paddle 3.3 by scripts/record.
84c5d12f: no kernel
a0e15cab: no kernel
597c7b07: no kernel
69de327e: no kernel
fd2f9be6: no kernel
db8b6fe1: no kernel
c36efa72: raises
623e7ecd: raises
579f53ea: [f32 2x3x3 any h7S1vaUhqzxPUpm+EbSJPs1e7L7nONY9uqh4PjHHgz6wqfM9n0LqvjGMvz2TAqe+MEUMP/hGIL9uXmy7GG/TvkklJT7+C6A+]
713ba7ed: [f64 2x3x3 any /tWbu30pwL/gae3fjD2uP+yHGxvLzsq/UsyhdlVYvz++8uFmOUDfP/zmvS51fN0/gBH9sBmzxT/AftkIOIqrP+QL1t2vusE/t0TEaN8MvD/HEWfKTQGSvxmkRaWuA8O/sEesj2Watz926VgezjnJv5vHSJB9Z9O/MO7Of9g0ub/aI6/xuq7bP6i8UgYlN8o/]
17541fe9: [c64 2x3x3 any hHx9vtIepr7QJ4W9Orc9PnbsVb75kGO+29jGPu7rJz34UpE+XYrZvRUWHj/Qggc/k32ZPGCE7L7ZsfO+oi60PKvO875KbHU74I4qPiAt+L6hAFm+NeOGPsKNFT7rPJu+RUUxvgp+gj3uKrc+Z9civ4SViD7blbi+elTWvvWu+b6Myos+dZH2PvqEyT5pg4q9]
b13cbb7c: [c128 2x3x3 any 2QeCqjPD2z/zDIMvolnPPxCljAMC0sq/DDl6mUN1vj/q+qSxjODSv5d58ewqQ96/dFOHhs1rwj8g2nbiYpjgP8j6dzCb7OK/APtxAUJ/0b+SaDRcgE1Mv+tUkndaec8/PmDAWB2Q0z8ADY4rDKJuv+xwAmTTVMQ/9GD831mp179UBXhYaAjDP5Dbm8wPP8o/8G1RLGTZyb+nZ0zvB8DSPzMacbAfK9M/4FHXR2mGr7/jwGeiPVExv30Vo8IZOtc/uWPu0tpk1T9rEhM+H0fYP7f5wnKhsVI/Usg4dkrPzj9I1bsQURy8v1DuvJYRcK8/tMRLkB9G27/G32lO3EPXP7BxTaMqZb+/6pHwzlyx278aPETe/LzUPzynRScGWMo/]
9a7fb657: [f32 2x3x3 any szdfPHsy7T5JB4S+I2SxvlYU773VMGK+a/kovh8E1z4WmK4+d/2nPg/C5b5m1lM+ajbzPkSNxz5Fx+29jxwzPrOqk71NpcI+]
0910fc6c: [f32 2x3x3 any KYZUPtkS1b5ElHk+p2/vvtbcEz9Ad/g+MBIYP6bWGL+tuYO98WqUPjJuxb4NEdE+uaNxvrKEPL7QYPi8Y0eyvq49B7+sQxg+]
a7a9c4ec: [f32 2x3x3 any hGWlPbNbuT7hRYo96EsPv+HYVj5CZ+u+bR4TPwbGBr6AlS6+zN+xPXPqmD5lVIa+j6alvqS+5T5RAQA/lB9oPp30jD7by868]
9dcb6e4a: [f32 2x3x3 any 3j0KwvNPcEDNNQnCZspjQWUEqr/FDHdBFONcwJGjyj8Mm3rAUpsdQAYnF8EMbIFB8OAePrFAkEBEV7fA9ha4vjYCOL/N9R1A]
5506b154: [f32 3x2x2x4 any mEgmPxtN1b5I0is93tZEv8uqnb8pjjK/5BuEPzelgD9vlNw8G74cv3SO5D5/OFq+y6odvymOsr7kGwQ/N6UAP1v8Mb01VPg+tUFBP1oQ/r7dOoI/jvKCPdDkCL/AWtW+v5G+PgbC0z4Vssc+5EsQv906Aj+O8gI90OSIvsBaVb7LGMc9k4iPvR1yYT8z274+JxiqvyM+nj+DQB4+ELHsPuJU6L5Oe+A+iy5EP5Zc9z4nGCq/Iz4eP4NAnj0QsWw+]
84bffd4a: [f32 0x2 any any]
1b26f7cb: raises
