# Recorded from a stand-in by scripts/record.
33de4f35: raises
a1d1f869: raises
5209bccb: raises
70ab69bf: raises
ff152824: raises
aabbdcb4: raises
2bad1204: [f16 2x3x5x3 any kjzAvLe5XzdHQH62lzh2uWi8hbiaOSS6]
cba08f64: [bf16 2x3x5x3 any GD5bv52+Sr9yvxm6mz6BPzQ9kz6Gvwk+]
a413539f: [f32 2x3x5x3 any Icmmvu6Pxj/e1Yw/FaFDPwWmtT+sy4s+t/nHvkJ1oz7z3rq+4mcoPyZUrD/YC5s/]
f1bda70f: [f64 2x3x5x3 any UHOWxQNrrD8+Hs+XOMviv0L2au17BdQ/5J6+XM/3nb+kTinLS7PqP5umKbiU/dg/8mhCm03S5j86Obm6C5HwP9PWaFUTFeu/OqL4HxnB2T81DfmGS7nxP0pzr7DFJOw/]
2933790c: [f32 2x3x5x3 any 5zm8vhjYjb8jLXU+paD1vROl3r5aelA9vylPP+MCrj8feAm/wL2xvV1Y8z6c2SDA]
9a81fb7c: [f16 2x3x5x3 any HTyFPtIwnb3Ctds0wrwJNc+5vT1JugI1]
c6260b26: [f32 2x3x5x3 any iuhhvqU4rj+PCLi/eG75vZv5tj+P9Dq/gTkbPUitdz9Gs1w/bWWbv0tkhT8CTNc8]
371284e8: no kernel
63f6c117: no kernel
da25bd8c: [f16 1x3x7x3 any NbhvssK597KStu83wTSFuexAizeOrOs/DiMjNgA7lL8yuDY3AcJnvFQ0BThruH094zUMvDI9gy7avvM7j7OrvK23t7ZKuCy+Aa5Tu2O0iS/AvJM4LDMQozE5sq2tNIA6+rfvOBk80DYJu684DT1jwOokJjivvCe0/iBOtx22]
8ebd9589: [f32 1x3x7x3 any /KuEv7SzE7/ZObM/FXGBvwr6Wb8dVFA//e5fv7FNmL99blm+BodivlKOsb4lWxO/AJMHP3IQPj82HRe/3/6EPx9+rD/3bI++IR6kP4ftzz8kj6+9RRIPv/UbOj/RdLC/HaBAv9VEjD8S3P6+Ck5ev7mr1j8TKW0/7EdQP/e9xD8pJhU/1H0KQIyAZT9uzFK+T9VGP5+t4b5N+fi+p5EjvjmzmL/U/Rm/CVchv80Zyb+NNhbAme2FPCunOr8gfam/+VJ+P1aJGD+cLMA+5kFaPckavb0nf90+iIk1v63sdL9weri+aAlzPyVUnb6Rv/W/nz7/P/VYDz7pSDPA]
28abe1df: [f16 1x2x4x6 any eDwPOi29rK0VvuS8QT/0uBW+FT/dNrW95DjrNbgz0TwbNYq+ubk7Gg27rDaMMV+6HrQ/vGo17zpPtb04GzssuZE3Lz6rPdc/m7srPBk6GT1QO72zBzprPbA6z74nv2qw]
a349fec5: [f32 1x2x4x6 any NgkDPwKE6T+jb+G99u0uveTItT+9AcM//7J4P6243z+CP/C+zm75vg++vj9hSek+ER4Xvq4iCj8ntF89EiTbvzfUlj/Akjs/hsF5v4u7wj/AMoS/5nMDv6JErj6lp2W+5Gq7vmQCHD/eJCG+mg40vr6Wj77gOBW/HO0iPz/tdj/B+A898vGxv4efE7/u7H0/+3IjvpRs8D5lRKE+EFwTwJ2b2r9ImRk/M9qBv5Ctq7+GMOM8XOakv878jL8WQTs/]
e2991469: [f16 1x2x6x6 any 4ECrKClAabMIrKtDZMCHvCFCMjxmvWI1]
697b0b73: [f32 1x2x6x6 any 8EY7QI2n4b1DZP0/3F35vmErl78RSua+B8P9PxTQFMDKdk1AiiIjwFpilj+jNjw+]
c66dc4da: raises
54826f3d: raises
