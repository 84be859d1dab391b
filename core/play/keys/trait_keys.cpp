#include "core/play/keys/trait_keys.h"

#include "core/piece/traits/secrets.h"
#include "core/play/keys/stack_order_keys.h"

#include <ranges>

namespace hexlens {
namespace {

void actOn(Actor& self, const TraitKeys& keys)
{
    for (const Binding& binding : keys.bindings) {
        if (!binding.key.matches(self.key) || self.play.isStopped()
            || (binding.needsMap && !self.place().map))
            continue;
        self.detail = binding.detail;
        binding.act(self);
        if (!keys.actsOnEveryMatch)
            return;
    }
}

} // namespace

QString Actor::title() const
{
    const Entity* shown = play.draft().view().entities().find(piece);
    if (!shown || index >= shown->piece.traitCount() - 1)
        //: The subject of a sentence about a fault
        return Tr::tr("A trait of a piece that is not in view");
    QString name;
    for (const Field& field : type().described()) {
        if (name.isEmpty()
            && (field.name == "name"_L1 || field.name == "menu"_L1 || field.name == "description"_L1))
            name = field.value;
    }
    //: The subject of a sentence about a fault. %1 is the kind of trait, %2 its name, %3 the piece
    return Tr::tr("The trait %1 \"%2\" of %3")
        .arg(trait.title(), name.isEmpty() ? key.text() : name, play.draft().nameOf({piece}));
}

TraitKeys TraitKeys::of(const TraitType& trait)
{
    static const QList<KeyRow> rows = layerKeys() + linkKeys() + markKeys() + menuKeys() + movingKeys()
                                      + placingKeys() + propertyKeys() + rotationKeys() + secretKeys()
                                      + signalKeys() + vaslKeys();
    TraitKeys keys;
    if (const auto row = std::ranges::find(rows, trait.kind().prefix, &KeyRow::prefix); row != rows.end())
        row->bind(trait.fields(), keys);
    return keys;
}

Binding& TraitKeys::bind(const QString& menu, const Key& key, Binding::Act act, int detail)
{
    return bindings.emplaceBack(Binding{menu, key, act, !menu.isEmpty() && !key.isNull(), detail});
}

Binding& TraitKeys::bind(const Fields& type, const TextField& menu, const KeyField& key, Binding::Act act,
                         int detail)
{
    return bind(type.text(menu), Key::parse(type.text(key)), act, detail);
}

Binding& TraitKeys::bind(const Fields& type, const KeyField& key, Binding::Act act, int detail)
{
    return bind(QString(), Key::parse(type.text(key)), act, detail);
}

void sendKey(Automation& play, Handle piece, const Key& key)
{
    if (key.isNull() || !play.mayGoOn())
        return;
    const std::shared_ptr<const PieceType> type = play.entity(piece).piece.type;
    const std::vector<TraitType::Pointer>& traits = type->traits();
    std::vector<qsizetype> waiting;
    for (qsizetype i = 0; i < std::ssize(traits) && !play.isStopped(); ++i) {
        const TraitKeys& keys = play.keysOf(traits[i]);
        if (keys.actsOnWayBack) {
            waiting.push_back(i);
        } else if (keys.stops != nullptr || !keys.bindings.isEmpty()) {
            Actor self{play, piece, i, *traits[i], key};
            const bool isStopped = keys.stops != nullptr && keys.stops(self);
            actOn(self, keys);
            if (isStopped)
                break;
        }
        if (i == std::ssize(traits) - 1)
            restackByKey(play, piece, key);
    }
    for (const qsizetype i : waiting | std::views::reverse) {
        Actor self{play, piece, i, *traits[i], key};
        actOn(self, play.keysOf(traits[i]));
    }
}

QList<MenuCommand> commandsOf(Automation& play, Handle piece)
{
    const std::shared_ptr<const PieceType> type = play.entity(piece).piece.type;
    const bool isOnMap = play.placeOf(piece).map.has_value();
    const qsizetype basic = std::ssize(type->traits()) - 1;
    const qsizetype mask = hidingTrait<Mask>(play.entity(piece).piece, play.player()).value_or(basic);
    QList<MenuCommand> commands;
    for (qsizetype i = basic; i >= 0; i = std::min(i - 1, mask)) {
        const TraitKeys& keys = play.keysOf(type->traits()[i]);
        Actor self{play, piece, i, *type->traits()[i]};
        for (const Binding& binding : keys.bindings | std::views::reverse) {
            self.detail = binding.detail;
            if (binding.isListed)
                commands.prepend({binding.menu, binding.key,
                                  (isOnMap || !binding.needsMap)
                                      && (binding.isEnabled == nullptr || binding.isEnabled(self))});
        }
        if (keys.shapeMenu)
            keys.shapeMenu(self, commands);
    }
    return commands;
}

} // namespace hexlens
