# Recorded from Paddle 3.3 by scripts/record.
a98a5785: no kernel
17216909: no kernel
e4aa4264: no kernel
a809d541: no kernel
d71504b6: no kernel
e7e33589: no kernel
d496a560: [f16 2x3x2 any 4rUiOn8477lwufs50TkYucS3QyadMf25]
1daa9232: [bf16 2x3x2 any CT8iP7w+AT8pv8M+MD9JPzc/Qz9DP8K+]
ab8a7497: [f32 2x3x2 any S+tKv/2Upj7F4Oe+0AkeP+CALz+F18O+OPI/vy46PbkoT0K/QG9Kv2/dy76BMsq+]
9b7c45a8: [f64 2x3x2 any 6rFxoBy62r+ZAxrzY4TnP22qB1MJ0uS//+2l7cTu6L8JT2DpTUHoP5wIl+k0q+g/U3ed90Yx1z8mknjyo7TlP6mjlSQf+Oe/ZRlIxaAH4T8Zn1a2KFnpP9n/uHd799m/]
be05c023: [f32 2x3x2 any Da83P5epDT+KBz4/xs5KPy2nQb85IiS/1TX4PjIFvD63Ezc/QWAYv2zAJb8oPii/]
f7efc102: [f32 - any M9clvw==]
b3a5ce9f: [f32 0x3 any any]
0f5a9ad0: [f16 3x1367 any 9LklttE1yzjzOWI6t7P7uZcxKrc6N283]
c666ad82: [bf16 3x1367 any PT8OPyE/HT8Tv0w/Kr+RPuS+vL4gvyK+]
70464b27: [f32 3x1367 any VFw1v8oCN784NOA+1o0jv35eEj+O8x4/XLcqPw9a9L2PbhK/cRTfvs+WHL9n7C0/]
eb236b45: [f32 2x8x3x3 any zkdIP/lVMT9mZz2//oxIPxYKTL8kBDw/hFwuv0kdR790Bh8/mvBbvZiVRr87Ifo+]
3ffb0032: [f32 5 any MPTXOQjmXjpaHUg6FCAbumRCM7o=]
2df64bfc: [f16 17 any AAAAgFU5ALhVNf///////1W1ADgAOgC6njueu+w77LsAPA==]
fa3e44a3: [bf16 17 any AAAAgCs/AL+rPv///////6u+AD9AP0C/dD90v30/fb+APw==]
352c8912: [f32 17 any AAAAAAAAAICrqio/AAAAv6uqqj7///////////////+rqqq+AAAAPwAAQD8AAEC/Pc9zPz3Pc78hd30/IXd9v+j+fz8=]
a21ddb97: [f64 17 any AAAAAAAAAAAAAAAAAAAAgFVVVVVVVeU/AAAAAAAA4L9VVVVVVVXVP////////////////////////////////1VVVVVVVdW/AAAAAAAA4D8AAAAAAADoPwAAAAAAAOi/nud5nud57j+e53me53nuv5h0ah7kru8/mHRqHuSu77/L80wM3f/vPw==]
