# Recorded from PyTorch 2.13 by scripts/record.
e11bae11: raises
c53f2395: raises
3ca20439: raises
0c004d40: raises
98f1e4d8: raises
be5510df: raises
a6b0854c: raises
07e001f3: raises
32412cd4: [f32 2x3x3 9x1x3 CrqJPvEpjr4NhUW+JzanPnttwz0/cMc+7nl2vclHrT65cy0+vkU7PEiyjj54yo4+zSLzvo8zaT5JczC/aGBcPtSoUT5eYaW+]
14e5d8d3: [f64 2x3x3 9x1x3 oe0Q2HZ02D+D0n5E2z+jPx57DS4czcU/wZP4yI7T1D+PU8kJcQ6oP6EKm0Nc2JW/2ZFQj8s4wr9cMA2ZM2vHPxOvy4vAsMS/i7aEnyN4sb/Rc6B0+PbFvwZpHbW9rdC/sEkmTq1NwL8gMtmFXJXCP4FmAAFb/G6/hIE5KHVwrj9hBvPAUVLGvwHzO+LMG4A/]
728a60d7: [c64 2x3x3 9x1x3 /co4vkRTSL5XGZY+krq/voudaz6TXCS+j7/ZPjNN1D2dmay+BdrcvmNvsL5gSnS8+EmvvsEplL5ISAY/JoQjPY+wgz4LXAi8i2K6vpsv+j2g+eQ9xJHYvhW6Pj28llu+wKlsvu5Djj3Of2i+TVOnPvB8BT8BKCo9fKqrPeNekb5FuOE+EuCsPr1ztj5ImC6+]
d4e2c442: [c128 2x3x3 9x1x3 6DbEP+jRub8YIWIYlujPvy4P+krHiIS/ETO/LkoJ3j8AZYwGSm3eP3gmFOmAcdU/sKnLH/Tp1D8rJ9jxg9yUv4eXozJuy9g/Nd28wWtT0T8k3FQ33Gvgvz1VKoCYUN6/TvC8F7T7sz+2YFPks7vDv1+Fpacz6s4/okhrESKJxb/lx7LrzDuyv0a+PcjTyqK/xUCJyN6Kqj8JeWMPv/22vzE+rcF1X5i/hppg6dZezD+I1gFtouDJPxE5Mnh0e9E/Pk3ng5gZ1z8S61vVqzLXP8CW0RC8F9g/p/lPwlO4pT82ISKHIGbBv5ui0T2pqNQ/TfnXJjnByz/XwPqg3dHGP052efWf8nE/WWV272A907+4ybGYmqbQv0U3k7RIEdk/]
103e8fc8: [f32 2x3x3 9x1x3 VahZPqnKjb4FLJS+NnmLvlqadz4d0lU+xDE9Pi+vgj2f8di+9lEJvsUwij6r8pq+kovnvjKICb/IjWw9xgKTPtluBL4hlTg9]
bd10d95f: [f32 2x3x3 c mlclvgwqvj4wffi+ztdxvsDkCb3wc4++zAjPPlVAkL2MAJs+Ba8HP3il0L3644c+daFVvpFNl75JNaA9Wg9kPh25Wr4SP1G+]
98eb1f74: [f32 2x2 1x2 SbeAvxZyHz99Dx4/I6tNvw==]
455fd449: [f32 2x2 1x2 PkMBP2E1qr/wqao++kRqPg==]
a5d516f5: [f32 3x2x2x4 16x8x1x2 JuJ+vX5Eeb/uXy4/fpuBvvjk7j2mz34+Xhy8v6k4rj9vxsE9tBqvPphjlr8ROoM/6Ns5vRUvTL940vg+pJQKvgXsvj6Noea+vw5Fv1vcpT/MCby83IyFP+4aHz4YWJ2/jzuhvQogVD/yR3Y+50eNv99ynj7Fg6K+PwEiv9l5gT8Ip1E/z/uOvb+0Vj+2R6a/XWVgvMQohD6jfJG/37zCP7XlFb7ez0o+mu51v3hbqD//gy4/kZEzvanBIj/6fn+/]
39750205: raises
77e85a46: [f32 0 c any]
bb3999ad: raises
