topic: own.marks
text: 'Text stays text: <script>alert(1)</script> #read("/x") ]]> &amp; [sound:a] {{Code}}'
answer:
  sentence:
    - {right: 'a half is $\frac{1}{2}$', why: It is.}
    - {wrong: 'X~N(0,1)', why: It is not., mistake: own-doubled}
    - {wrong: 'a<b', why: It is not., mistake: own-doubled}
    - {wrong: 'number # one', why: It is not., mistake: own-doubled}
    - {wrong: 'costs \$5', why: It is not., mistake: own-doubled}
