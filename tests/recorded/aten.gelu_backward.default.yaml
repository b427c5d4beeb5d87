# Recorded from PyTorch 2.13 by scripts/record.
33b9ff37: raises
451ae1c7: raises
2cb1e62b: raises
76b934cc: raises
45bfdfdb: raises
17b02c8f: raises
a662af97: [f16 2x3x2 c k0EkHhk+MqyhMRXAA8DiCDAxbURsJn81]
a2c36366: [bf16 2x3x2 c Lr3qO7k9e8A4QC/AFjs/PeG8Y7znPok/]
95644480: [f32 2x3x2 c bl4luyEHhL8+daO/cgV+PxbXl74/MSs+Ub1jvh0JVTuPioI978V0QMfZDT9o4i+7]
c76bb7d4: [f64 2x3x2 c sBymNA0bA8D/u1+0DbW3PzP6GGiMmPk/MkBHhSQ3AUAEzFklcR5yv4AyyfpIZ/I/sXUO1eFP1r8rE1csH/DYvxcD73NwQWU/XgbblOFhir8V1bkxSxcLwNT+Kt0VggTA]
644ab0dd: [f32 2x3x2 1x2x6 NQjZOyau/74WctE/z41ku+QsT79udiS/hrknQLglizvuF5M9bJZ9veY2lD9jPVW8]
9bd9fc80: raises
a04efb84: raises
2e314085: raises
ed47fab6: raises
bd7c7712: raises
c97fab5f: raises
e10200e8: [f16 2x3x2 c 5ya6PblD5CaBrvUghDZhQ/WoasFdtF0f]
894640db: [bf16 2x3x2 c WEDKPuE8KD2IPzC/+z17veI+w75BPfQ+]
b1398d4c: [f32 2x3x2 c UWTCvAa/csCj3so5GGErwOkD1j3bvvu72ZD2P4lWMT+0ehW/4+2XvhhwZ8D///4/]
c53a5101: [f64 2x3x2 c WhO1Aft0sL8QHfK9YMrSP0oZdNMHqgPAHUFDC6oF7D9t8XmOInWRvw0HIVDhgPu/4kBrIIv817+aQ0BIMwC1v439sR5fPMS/1ejLMpKFDUAD5HFYZYvBP2xkL6M+g22/]
98cde6bf: [f32 - c hT7qvQ==]
3a6c31fa: [f32 0x3 c any]
d7323c65: [f16 3x1367 c R0PnpBM7VzimMXOiBTadP68lr5RNQIOs]
d393f094: [bf16 3x1367 c P8DLPq47SUAZP1i/AL5OvhU+DkAuv4k8]
e434d772: [f32 3x1367 c cvA9v9uWuj5gIf87b4tSwO3Jhj8P0o6+MP8RPwXnFD92d4m+ofviveaMw706T7S9]
91508ab3: [f32 2x8x3x3 72x1x24x8 XuWOO8xbgcBdaktANW9Svadzub7b9SzA8sw4PlvXhsB0GwxAR5yFPh+W7T4IQzK8]
d906b83a: [f32 2x8x3x3 72x1x24x8 iaEWv3oQ2b8wz1U9AuoNu7JYAj/i4ny/JDw+vpzumD8PhXi7VwAPvZrH1D9JAUe/]
15678bf0: [f32 5 c ZDQOuZks8LkPjkG5RiOxuDCj87k=]
a70de9a5: [f16 8x8 c AAAAgAA8ALgANAB8APz//wAAAIAAPAC4ADQAfAD8//8AAACAV0BXvFc4AHwA/P//AIAAAFWxVS1VqQD8AHz//wAAAIDxPvG68TYAfAD8//////////////////////////////////////////////////////////////////8=]
bd935967: [f32 8x8 c AAAAAAAAAIAAAIA/AAAAvwAAgD4AAIB/AACA//////8AAAAAAAAAgAAAgD8AAAC/AACAPgAAgH8AAID//////wAAAAAAAACA4OgKQODoir/g6Ao/AACAfwAAgP//////AAAAgAAAAABNoSq+TaGqPU2hKr0AAID/AACAf/////8AAAAAAAAAgCkU3j8pFF6/KRTePgAAgH8AAID//////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////w==]
af70b171: [f16 8x8 c AAAAgAA8ALgANAB8APz//wAAAIAAPAC4ADQAfAD8//8AAACAWEBYvFg4AHwA/P//AIAAAE+xTy1PqQD8AHz//wAAAIDwPvC68DYAfAD8//////////////////////////////////////////////////////////////////8=]
3d25b707: [f32 8x8 c AAAAAAAAAIAAAIA/AAAAvwAAgD4AAIB/AACA//////8AAAAAAAAAgAAAgD8AAAC/AACAPgAAgH8AAID//////wAAAAAAAACATQULQE0Fi79NBQs/AACAfwAAgP//////AAAAgAAAAAAT6Sm+E+mpPRPpKb0AAID/AACAf/////8AAAAAAAAAgPQL3j/0C16/9AvePgAAgH8AAID//////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////w==]
a9f44c34: [f16 5x64 c E7y0wTU6trn8NJE1/EF3uT+u90OhwOm1]
264a0daf: [f32 5x64 c cgJ3P+rXEkB/hFTA5fEjwPm9PsAkCmM/oVdjwJh0db63c8A/QebxPyGto7+/i8g/]
d83a911f: [f16 5x64 c +TyMLLs4Wz4Aw8mxRaJsvP85UCnetPmx]
4b543c76: [f32 5x64 c imAnQA2MWEBZpBFAYGIzPOKxfTw2SWa/W8XhP8IRJL4WOSS+MhVkvQ8KNb57Vi++]
bf75ed53: [f16 2x3x4 c KiXfJY60gCWDM0Y0ocIBNHooFynnt8UocyGjCFYojRLvL78WTzbEILokBQyFK68V]
a32d7186: [f32 2x3x4 c SGQAwHR8gr+LrWo+D8dlvJNbgz8hgAU/Zhnwve8V6zvQolBAFgrUP9+svr6bsbo8xiaOvhbo4T1rHUy+Z0xkPnBvET4RIGe9h9TQPYiS6b3Z/uY+cYw3vsrXpT7zfbm+]
12744267: [f16 3 c 1bQPs6gy]
6b7ebeae: [f32 3 c 2J8Uv2qq8z+Hhpc/]
63c6bc3e: raises
116fbc1c: [f32 3 c sfxhPzgluD2IPEq+]
08403216: [f64 3 c QGDb0zOBb78P60QqoS3tP2f+cagw/Mm/]
dbc700e4: [f16 3 c azUDwnss]
204fb7de: [f32 3 c +GuHvcWvx79c2BlA]
218526ec: [f32 3 c 5KMMJHj4QD5khpI/]
07b65de3: raises
7e463057: raises
e22b9cf4: raises
c6f4dc09: [f16 3 c AjxfO2lB]
f663d6d3: [f32 3 c SjcYv/8zX8AoYJY/]
f08d2d8c: [f16 3 c qEDYw21D]
07a87b3a: [f32 3 c ng1nQMdlHMCpvRg/]
6671112e: no kernel
f4bff08e: no kernel
a6397a6c: no kernel
a563d43d: no kernel
