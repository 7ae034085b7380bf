# `make curiosities` rebuilds levels/curiosities.yaml with the program's own commands.

.PHONY: curiosities

curiosities: $(PROGRAM)
	sh scripts/curiosities.sh $(PROGRAM) >$(BUILD)/curiosities.yaml
	$(PROGRAM) check $(BUILD)/curiosities.yaml
	mv $(BUILD)/curiosities.yaml levels/curiosities.yaml
