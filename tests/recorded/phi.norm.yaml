# Recorded from Paddle 3.3 by scripts/record.
661597aa: no kernel
32ea5006: no kernel
8e7af2e6: no kernel
0aef0a53: no kernel
fdca5ce5: no kernel
149e8623: no kernel
33f836cf: [f16 3x40 any jbASsGgw2zDeMFawRa1SpkmzrSmNsPMs, f16 3x1 any MUwlSm1L]
e53129a2: [bf16 3x40 any VL5RPG++YL3gPUA+ZT57Pbi97bzbvYc9, bf16 3x1 any ZkGBQYdB]
c4dd6079: [f32 3x40 any hOYPPqx7Dz2SNks9BZAQPeGxI75vrw09kbF6PlLj5728Sx6+AUIHvMg6sL19pjG9, f32 3x1 any ijI9Qdx7dEGL03NB]
2d89babf: [f64 3x40 any vtd/9yJezb+WJlidPojLv+FlFhU+UaM/I3bC96jJxD+YKaSR7HHIP2QAyUR0cdC//KVh6ziwyL9D/e9a32mxPzu8r0Vj9tA/XjgGNxO+wL8CQYq0DGWdv1mNlN+TFrW/, f64 3x1 any CGP46KPrKUA0Gf9R97gsQJgDuxPBASpA]
44d9e207: [f32 3x40 any 9el8vp3SEr6PCm8+uLDsveipHj5YagC+opCHvYNIRr4e+f69UDuDPoxdLT4jGjC9, f32 3x1 any Yv5nQc6BUEG9LWJB]
4e1b6a8f: [f16 3x40 any gqULs74wHCrXsFIwd7NSswiUcDMCNN2z, f16 3x1 any PUsvTKpL]
fd3f8161: [f32 3x40 any BrY6O5UYq72YuhQ862UWPpRAO71FAJE+hja5vVUL2T11Cho79CJ2vDEkjD7/gL09, f32 3x1 any 0HtHQSQlYEExR1lB]
7fe5c45a: [f16 3x40 any j7FfKp0x+bGhpL4zjrPXMZOxbrJGswYx]
38e42fce: [f32 3x40 any JCFWPnNqSr2Cgoe+PWblvRL/Wz527Ai+R7FFPinbIzt0nCG+TDiMvT4zgb33ihs+]
29dba52f: [f16 3x40 any ////////////////////////////////, f16 3x1 any ////////]
02e7eb39: [f32 3x40 any ////////////////////////////////////////////////////////////////, f32 3x1 any ////////////////]
644c891f: [f16 2x70x3 any 4i1bn0QwdTA7MXAv+7EHKh0rlzDaK7Ux, f16 2x1x3 any /0zeTOdMJk00TfRM]
54db83c5: [f32 2x70x3 any sGf/PTPy9b0ghS4+DHQsvfY0rjoXBuo9kw4Kvp6idb17Ux6+7VlCPpuUDTxcI8o9, f32 2x1x3 any DIOSQUezjUFJa5VBnu+dQVZFpEGT3ZhB]
fd263094: [f16 2x0 any any, f16 2x1 any ADgAOA==]
4e02db7a: [f32 2x0 any any, f32 2x1 any AAAAPwAAAD8=]
