- insert:
    - id: agents-rules
      name: dsh-agents-rules
