# Recorded from Paddle 3.3 by scripts/record.
ebf1f921: no kernel
6e5a0651: no kernel
e19d46c6: no kernel
bb92eed4: no kernel
b8c84085: no kernel
1ec82de3: no kernel
57aa9dd4: [f16 3x70 any XrAdsY4v3zAGLykpFixJrHew57B9MIis]
f8173cd5: [bf16 3x70 any Jr3pPVC7yL19O969wb1pvvs9sr33PZe9]
54f03385: [f32 3x70 any ED5LvnEnLb7EZS4+R/O9vZpcCb4yMz2+5a82PsJ3z72itgo+4EFCPsEAMz5Q3V6+]
f2f05ee3: no kernel
ff852204: [f32 3x70 any mURnPu0ePT49JkE90Tv8PG+ASz7p2I49ua45vrd2RD7diqC9+cG1PSVZU77aO8M9]
2444bd35: [f16 3x70 any PKl2Ie6kIw+3KjCqfSl3GaoW5ajHKhMk]
271e1364: [f32 3x70 any Bs1wPPuvHL2Zcsu83Z8SvCZpQz0nAjm9gHErPF4CTLzY0zO8SKEBvQHPHj37eAo9]
384d2593: [f16 3x70 any ////////////////////////////////]
bf11bbe2: [f32 3x70 any ////////////////////////////////////////////////////////////////]
f08bc94b: [f16 3x70 any h8H7Qn29hkNmwNc+HT/4NyTAab8RQOu7]
624528eb: [f32 3x70 any uqwZQGl+Z0AWTRc+XrQGQMn/tr/SwRrAmUskv5F8wb9kImZA3ngiPyEGWMBxdJe/]
3b920327: [f16 - any ADA=]
fb4a451b: [f32 - any ////vQ==]
1fd0fc0c: raises
7dfa6d73: raises
