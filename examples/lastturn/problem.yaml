name: The Last Turn
uuid: a077a9fc-83b7-49db-9a1c-de4a5a2b6099
source: equiproof
rights_owner: The equiproof authors
license: permission
validation: custom
