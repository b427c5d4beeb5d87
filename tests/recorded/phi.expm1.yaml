# Recorded from Paddle 3.3 by scripts/record.
a98a5785: no kernel
17216909: no kernel
e4aa4264: no kernel
a809d541: no kernel
d71504b6: [f32 2x3x2 any JnPMQIFkVkLiNslDxWkTQ2xGfr+rT3u/BOp/v8VpE0MoQXO/rDD9Rer3f78mc8xA]
e7e33589: [f32 2x3x2 any jV1/vy6vmEEur5hBQ/SIRKjw2z+NXX+/KEFzvyhBc7+rT3u/Q/SIRChBc78oQXO/]
d496a560: [f16 2x3x2 any DrduTjdBjLsLu5RMqkqduuO4gCaVM5e7]
1daa9232: [bf16 2x3x2 any C0CRQEo/4T9bv1k//UAcQjZBukG3Qeq+]
ab8a7497: [f32 2x3x2 any AGd6v+SmHj9sHxC/Jp2AQL8n+0BAa+y+KzZzv40+PbnhBnW/GSd6vzHM976AbPW+]
9b7c45a8: [f64 2x3x2 any iUenkslg4L+c5u6Exv0tQJaPKMy/B+u/mt6LZm0P779MOMGu/Ok1QNs3Gsss7jtAdFiOY5l96D/cdrSNffEcQDMowinYYe6/SkY9BiT0AEBdT03iyRdGQAKGPItGqt+/]
be05c023: [f32 2x3x2 any YOA6QVHvHECWloZBTRgxQnmJdL94HVW/W/zHP05iST/Y/DRBrypFv3g0V79yXFq/]
f7efc102: [f32 - any qlFXvw==]
b3a5ce9f: [f32 0x3 any any]
0f5a9ad0: [f16 3x1367 any kLtstyo660JJTFZSW7SWu4szcrgePYc9]
c666ad82: [bf16 3x1367 any ekEfQI1Ae0A9v0ZCXb/5Pg2/4r5QvzC+]
70464b27: [f32 3x1367 any anVpv/4ja7+89ZY/91tUv+A5M0CYnIRA09zMQLW9Ab6Vujy/HbgJv9wDS78pV+pA]
eb236b45: [f32 2x8x3x3 any 1JQNQtR2CEGRGnG/0uAQQoX0er+pN25BssBhv4BFeL9J8YRA5PJhvZLxd795r8w/]
3ffb0032: [f32 5 any XhbYOecuXzoUWEg61SsbuhZSM7o=]
2df64bfc: [f16 17 any AAAAgGRGD7kxOQB8ALz//0y24D7FTJq7AHwAvAB8ALwAfA==]
fa3e44a3: [bf16 17 any AAAAgMxAIr8mP4B/gL///8m+3D+ZQXO/502Av4B/gL+Afw==]
352c8912: [f32 17 any AAAAAAAAAIAmc8xAp9Ihv5kSJj8AAIB/AACAv//////QdMm+qfDbPy6vmEEoQXO/RFjnTQAAgL8AAIB/AACAvwAAgH8=]
a21ddb97: [f64 17 any AAAAAAAAAAAAAAAAAAAAgK7d1LhkjhlAZIjp5FQ65L84DTwcU8LkPwAAAAAAAPB/AAAAAAAA8L///////////+zTIAeaLtm/0q4oFhV++z8GsW+/5RUzQPUUM/MkaO6/BOhoigjrvEGbt+T+///vv/UbF5tKSfNIAAAAAAAA8L8AAAAAAADwfw==]
