#include "core/play/automation/movement.h"
#include "core/play/automation/trail.h"
#include "core/play/keys/trait_keys.h"

// Moved marks, trails and areas of effect.
namespace hexlens {
namespace {

constexpr int toggles = 0;
constexpr int turnsOn = 1;
constexpr int turnsOff = 2;

bool switched(const Actor& self, bool isOn)
{
    return self.detail == toggles ? !isOn : self.detail == turnsOn;
}

void switchMovedMark(const Actor& self)
{
    setMoved(self.play, self.piece, switched(self, self.state() == "true"_L1) ? Moved::Yes : Moved::No);
}

void bindMovedMark(const Fields& type, TraitKeys& keys)
{
    keys.bind(type, "menu", "key", switchMovedMark, toggles);
    keys.bind(type, "setMenu", "setKey", switchMovedMark, turnsOn);
    keys.bind(type, "clearMenu", "clearKey", switchMovedMark, turnsOff);
}

void switchTrail(const Actor& self)
{
    Trail trail(self.type(), self.state());
    trail.isStarted = true;
    if (self.type().flag("visibleToAll"))
        trail.isVisible = switched(self, trail.isVisible);
    self.setState(trail.state());
}

void clearTrail(const Actor& self)
{
    Trail trail(self.type(), self.state());
    trail.restartAt(self.place().position);
    self.setState(trail.state());
}

void bindTrail(const Fields& type, TraitKeys& keys)
{
    keys.bind(type, "menu", "key", switchTrail, toggles).needsMap = true;
    keys.bind(type, nullptr, "onKey", switchTrail, turnsOn);
    keys.bind(type, nullptr, "offKey", switchTrail, turnsOff);
    keys.bind(type, nullptr, "clearKey", clearTrail);
}

void switchArea(const Actor& self)
{
    if (self.type().flag("visibleToAll"))
        self.setState(flagText(switched(self, self.state() == "true"_L1)));
}

void bindArea(const Fields& type, TraitKeys& keys)
{
    if (type.flag("alwaysOn"))
        return;
    keys.bind(type, "menu", "key", switchArea, toggles);
    keys.bind(type, "onMenu", "onKey", switchArea, turnsOn);
    keys.bind(type, "offMenu", "offKey", switchArea, turnsOff);
    for (Binding& binding : keys.bindings)
        binding.isListed = !binding.menu.trimmed().isEmpty();
}

} // namespace

QList<KeyRow> markKeys()
{
    return {{"markmoved"_L1, bindMovedMark},
            {"footprint"_L1, bindTrail},
            {"AreaOfEffect"_L1, bindArea},
            {"ASLAreaOfEffect"_L1, bindArea},
            {"ASLAreaOfEffectDL"_L1, bindArea}};
}

} // namespace hexlens
