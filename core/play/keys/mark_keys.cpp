#include "core/piece/traits/decorations.h"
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
    keys.bind(type, field::movedMark.menu, field::movedMark.key, switchMovedMark, toggles);
    keys.bind(type, field::movedMark.setMenu, field::movedMark.setKey, switchMovedMark, turnsOn);
    keys.bind(type, field::movedMark.clearMenu, field::movedMark.clearKey, switchMovedMark, turnsOff);
}

void switchTrail(const Actor& self)
{
    Trail trail(self.type(), self.state());
    trail.isStarted = true;
    if (self.type().flag(field::trail.visibleToAll))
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
    keys.bind(type, field::trail.menu, field::trail.key, switchTrail, toggles).needsMap = true;
    keys.bind(type, field::trail.onKey, switchTrail, turnsOn);
    keys.bind(type, field::trail.offKey, switchTrail, turnsOff);
    keys.bind(type, field::trail.clearKey, clearTrail);
}

void switchArea(const Actor& self)
{
    if (self.type().flag(field::area.visibleToAll))
        self.setState(flagText(switched(self, self.state() == "true"_L1)));
}

void bindArea(const Fields& type, TraitKeys& keys)
{
    if (type.flag(field::area.alwaysOn))
        return;
    keys.bind(type, field::area.menu, field::area.key, switchArea, toggles);
    keys.bind(type, field::area.onMenu, field::area.onKey, switchArea, turnsOn);
    keys.bind(type, field::area.offMenu, field::area.offKey, switchArea, turnsOff);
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
