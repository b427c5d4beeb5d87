# Recorded from a stand-in by scripts/record.
e1f58734: [bool 2x3x20 any crc=e103f41b]
d415e9e1: [u8 2x3x20 any crc=d5c37b33]
ae5c991d: [i8 2x3x20 any crc=0802007b]
b621f07d: [i16 2x3x20 any crc=ffeca81d]
7dc80a77: [i32 2x3x20 any crc=48e1b292]
438c2178: [i64 2x3x20 any crc=66658244]
b7496eb3: [f16 2x3x20 any Y7RFOyDD6zeQuDQ9a7llQdlCWMPeM3m3]
22e260f6: [bf16 2x3x20 any x7/bv6Y/OcDOP7e/S8BOwATAfkBlP/u/]
7ca094b9: [f32 2x3x20 any pQJEv0BB6b9fQ3O+zEJ6P/AeYUBWUHnAnjLCP5DwdEDqb+y/KI84QE1+Tb/K8gS/]
42e4bfb6: [f64 2x3x20 any UMenWd8M0b9U/QU7qQAEQLC3XC/rJAXA7hzSjB/gA0B4+Ptp2iftv4gsXjzlR+a/OL4Xbu8/6L9Yckq+N9ILQAAnY/FwE8Y/mIKeab0LAMAAjOVCP9qpP9I3LP8CyAxA]
7c78e103: no kernel
423cca0c: [c64 2x3x20 any A1wOwFsAT0DYOoC/upltv21yjj9CPzxAxjq+Pg4lez/eb31AcH0SQMaAGEBXkmpA3nY8wPKWPL+NEek/4v3LvwdY3j9BHLO/+3xiPxFphr+RSzVAVU92QPoDA7+ihwpA]
25c76e99: [c128 2x3x20 any fi2AICXvDEAgDkKn07DWv3jBEbvTke+/FC6Z2qNrB8B4IdISBW7mP6wO4uxSevm/GNFgjXtdCMB4C30YcjDxP7g1hcjGbAfAiKvHmb1CBsDEUCdQO8gAQJbMSh2h+QzAgFibyA1Jwj+kuM/q/jj/vwhm0BLE0e4/Qv20RhjZBUB2jL3tnzYBQMqsgwHcHQ7AGKZdv7hDDcDOVb0JY+gDQEDDKKZslAhAIO1T+nXZAcBALiMeLXngP4Cprodbotc/]
87f7e6fa: [f32 2x3x20 any nNM0vqR7KUCWGlHAVbtaPkqE+j5/l3q+J9GpPwYGOj8lAxVAnRKPv3lRQcCrWxLA]
f3339501: [i32 2x3x20 any crc=c11cd8bf]
6ff012cc: [f16 2x3x20 any +T8MMUTBQsC7O9o8kcFNQL9AdzIgvm7A]
8fee1228: [f32 2x3x20 any DmPtv6gscb9A/GtAsbf7vJZj0r9vF5e+2NA4wNLY57+OpT2/uzITQHNjCr884m4/]
76254774: [i32 2x3x20 any crc=cc4ed2c5]
eae6c0b9: [f16 2x3x20 any 0EKIQctB1DO0wb/Dujw0vgK7Urj7wmfD]
0af8c05d: [f32 2x3x20 any 8vysvxF3ZEBWYVTA/Rszv4LrLsBsRAnAKWJRQEXzGsDtSuA/vS+4v5PXFb8o5BhA]
0aa8f2b6: [f16 2x3x20 any AAAAQAB8AAAAvAD8AAAAvAD8AIAAOP//]
6a3a95da: [f32 2x3x20 any AAAAAAAAAEAAAIB/AAAAAAAAgL8AAID/AAAAAAAAgL8AAID/AAAAgAAAAD//////]
c1bc0a2e: raises
f82caa58: raises
ac1109c9: raises
