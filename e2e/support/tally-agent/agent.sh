# Makes one "model call", of as many input tokens as its process id, and notes it in $TALLY_DIR/calls as a provider would.
# It waits while $TALLY_DIR/hold-$TALLY_NAME exists, and then writes the file that its task names.
task=$(grep -o 'task-[0-9]*' | head -1)
echo $$
echo "$task $TALLY_NAME $$" >> "$TALLY_DIR/calls"
if [ -e "$TALLY_DIR/hold-$TALLY_NAME" ]; then
  echo "$task $TALLY_NAME $$" >> "$TALLY_DIR/held"
  while [ -e "$TALLY_DIR/hold-$TALLY_NAME" ]; do sleep 0.05; done
fi
sleep "${TALLY_SECONDS:-0}"
echo "$TALLY_NAME" > "$task.txt"
echo "$task $TALLY_NAME $$" >> "$TALLY_DIR/finished"
