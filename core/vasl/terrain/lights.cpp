#include "core/vasl/terrain/lights.h"

namespace hexlens::los {
namespace {

/// A taller blaze shows what is further off, but dazzles nobody there.
constexpr int blazeGlare = 2;
constexpr int farthestLight = 100;

/// For a module that has no table. These are the last words of the pieces' names.
const QList<LightEntry>& usualLights()
{
    static const QList<LightEntry> lights{
        {u"illumround"_s, u"IR"_s, 6},       {u"starshell"_s, u"Starshell"_s, 3},
        {u"blaze"_s, u"Blaze"_s, 2},         {u"blaze"_s, u"Blazing Building"_s, 2},
        {u"blaze"_s, u"2-level Blaze"_s, 4}, {u"tripflares"_s, u"Trip Flare"_s, 1},
        {u"flame"_s, u"Flame"_s, 0},         {u"searchlights"_s, u"Illum. Beam"_s, 0},
        {u"gunflash"_s, u"Gunflash"_s, 0},   {u"gunflash"_s, u"Prep Fire"_s, 0},
        {u"gunflash"_s, u"First Fire"_s, 0}, {u"gunflash"_s, u"Int Fire"_s, 0}};
    return lights;
}

} // namespace

void addLights(Battlefield& field, const QList<LightEntry>& table, const QString& name, HexId hex)
{
    for (const LightEntry& entry : table.isEmpty() ? usualLights() : table) {
        if (name != entry.name && !(table.isEmpty() && name.endsWith(u' ' + entry.name)))
            continue;
        const int range = std::clamp(entry.range, 0, farthestLight);
        field.addLight(hex, range, Light::Seen);
        if (entry.kind != "gunflash"_L1)
            field.addLight(hex, entry.kind == "blaze"_L1 ? std::min(range, blazeGlare) : range, Light::Lit);
    }
}

} // namespace hexlens::los
