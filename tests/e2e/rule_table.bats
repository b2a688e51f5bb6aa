#!/usr/bin/env bats
# Every rule has an example, and their checker can fail.
load helpers

setup() {
  isolate
}

@test "every rule has an example in the rule table" {
  "$REPO/tests/rules/check.py" --missing
}

@test "a rule with no example is named, and so is an example of no rule" {
  printf '[no-such-rule]\nexplain = -c a.cu\n' >table.ini
  run -1 "$REPO/tests/rules/check.py" --missing table.ini
  contains "$output" "bare-optimize has no example"
  contains "$output" "no-such-rule has an example, but is no rule"
}

@test "an example that proves nothing fails" {
  while IFS='|' read -r keys complaint; do
    printf '[bare-optimize]\ntoolkit = fake 13.0 75 90\n%b\n' "$keys" >table.ini
    run -1 "$REPO/tests/rules/check.py" table.ini
    contains "$output" "$complaint"
  done <<'C'
explain = -c a.cu|no sign of bare-optimize
explain = -O -c a.cu\nshows = a.cu|still shows
shell = NVCC_SHIM_DISABLE= nvcc -O -c a.cu\nsucceeds = both|acts although it is disabled
shell = exit 134\nsucceeds = neither|a crash
test = tests/e2e/run.bats: no such test|has no test
C
}
