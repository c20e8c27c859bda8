name: Pig
uuid: 422cf235-a036-418e-8af0-d7f511a29a86
source: equiproof
rights_owner: The equiproof authors
license: permission
validation: custom
validator_flags: float_tolerance 1e-9
