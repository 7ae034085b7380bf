# Installing, and the two ways to hand the program on: a Debian package and a tarball.

PREFIX ?= /usr/local
SHARE = $(PREFIX)/share

ZSH_COMPLETIONS ?= $(SHARE)/zsh/site-functions

.PHONY: install uninstall deb dist

$(BUILD)/completion.%: $(PROGRAM)
	@$(PROGRAM) completion $* >$@

put = mkdir -p "$(DESTDIR)$(3)" && install -m $(1) $(2) "$(DESTDIR)$(3)/$(4)"

install: $(PROGRAM) $(BUILD)/completion.bash $(BUILD)/completion.zsh
	$(call put,755,$(PROGRAM),$(PREFIX)/bin,quadrille)
	$(call put,644,man/quadrille.6,$(SHARE)/man/man6,quadrille.6)
	$(call put,644,man/quadrille.5,$(SHARE)/man/man5,quadrille.5)
	$(call put,644,$(BUILD)/completion.bash,$(SHARE)/bash-completion/completions,quadrille)
	$(call put,644,$(BUILD)/completion.zsh,$(ZSH_COMPLETIONS),_quadrille)

uninstall:
	rm -f "$(DESTDIR)$(PREFIX)/bin/quadrille" "$(DESTDIR)$(SHARE)/man/man6/quadrille.6" \
	    "$(DESTDIR)$(SHARE)/man/man5/quadrille.5" "$(DESTDIR)$(ZSH_COMPLETIONS)/_quadrille" \
	    "$(DESTDIR)$(SHARE)/bash-completion/completions/quadrille"

deb: $(PROGRAM)
	@rm -rf $(BUILD)/package
	@$(MAKE) -s install DESTDIR=$(abspath $(BUILD))/package/debian/quadrille PREFIX=/usr \
	    ZSH_COMPLETIONS=/usr/share/zsh/vendor-completions
	@sh scripts/deb.sh $(BUILD)/package $(VERSION)

dist:
	@mkdir -p $(BUILD)
	git archive --prefix=quadrille-$(VERSION)/ -o $(BUILD)/quadrille-$(VERSION).tar.gz HEAD
