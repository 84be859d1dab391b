#include "core/base/java.h"
#include "core/codec/sequence.h"
#include "core/piece/traits/layer.h"
#include "core/play/keys/trait_keys.h"

namespace hexlens {
namespace {

bool isOldLayer(const Actor& self)
{
    return self.trait.is(field::oldLayer);
}

/// Only layers of the oldest kind have several letters for one job, and keep those pressed in their state.
bool hasSeveralLetters(const Fields& type)
{
    return type.number(field::layer.version) == 0
           && std::max({type.text(field::layer.activateLetters).size(),
                        type.text(field::layer.upLetters).size(), type.text(field::layer.downLetters).size()})
                  > 1;
}

int levelCount(const Actor& self)
{
    return toInt(self.trait.as<Layer>()->levels.size());
}

int levelOf(const Actor& self)
{
    const PieceInPlay piece = self.play.read(self.piece);
    return self.trait.as<Layer>()->level({piece, self.index});
}

bool loops(const Actor& self)
{
    return isOldLayer(self) || self.type().flag(field::layer.loop);
}

void setLevel(const Actor& self, int level)
{
    const bool keepsLetters = !isOldLayer(self) && hasSeveralLetters(self.type());
    self.setState(QString::number(level) + (keepsLetters ? u';' + self.state().section(u';', 1) : QString()));
}

void switchLayer(const Actor& self)
{
    setLevel(self, -levelOf(self));
}

void pressLetter(const Actor& self)
{
    const QChar letter(self.key.code);
    QString pressed = self.state().section(u';', 1);
    pressed = pressed.contains(letter) ? pressed.remove(letter) : pressed + letter;
    const int sign = pressed.size() == self.type().text(field::layer.activateLetters).size() ? 1 : -1;
    self.setState(QString::number(sign * std::abs(levelOf(self))) + u';' + pressed);
}

void stepLevel(const Actor& self)
{
    const int level = levelOf(self);
    const int count = levelCount(self);
    const int next = std::abs(level) + self.detail;
    const int kept = loops(self) ? (next - 1 + count) % count + 1 : std::clamp(next, 1, count);
    setLevel(self, level > 0 ? kept : -kept);
}

bool canStepLevel(const Actor& self)
{
    const int next = std::abs(levelOf(self)) + self.detail;
    return loops(self) || (next >= 1 && next <= levelCount(self));
}

void resetLevel(const Actor& self)
{
    const QString format =
        isOldLayer(self) ? splitSequence(self.type().text(field::oldLayer.activation), ';').value(3, u"0"_s)
                         : self.type().text(field::layer.resetLevel);
    const std::optional<int> wanted = java::parseInt(self.play.text(self.asker(), format));
    if (!wanted) {
        self.play.complain(Tr::tr("%1 resets to a level that is no number.").arg(self.title()));
        return;
    }
    const int count = levelCount(self);
    setLevel(self, *wanted > 0 ? std::min(*wanted, count) : std::clamp(*wanted, -count, -1));
}

void randomLevel(const Actor& self)
{
    const int level = self.play.draft().roll(levelCount(self)) + 1;
    setLevel(self, levelOf(self) > 0 ? level : -level);
}

void bindSteps(TraitKeys& keys, const QString& menu, const QList<Key>& strokes, int way, qsizetype levels)
{
    for (const Key& key : strokes) {
        Binding& binding = keys.bind(menu, key, stepLevel, way);
        binding.isListed = binding.isListed && levels > 1 && key == strokes.first();
        binding.isEnabled = canStepLevel;
    }
}

void bindLayer(const Fields& type, TraitKeys& keys)
{
    const bool usesLetters = type.number(field::layer.version) == 0;
    const auto strokes = [&](const KeyField& key, const TextField& letters, const NumberField& modifiers) {
        QList<Key> all;
        for (const QChar letter : usesLetters ? type.text(letters) : QString())
            all.append(Key::ofLetter(letter, type.number(modifiers)));
        return usesLetters ? all : QList{Key::parse(type.text(key))};
    };
    keys.actsOnEveryMatch = true;
    const QString menu = type.text(field::layer.activateMenu);
    for (const Key& key :
         usesLetters || !type.flag(field::layer.alwaysActive)
             ? strokes(field::layer.activateKey, field::layer.activateLetters, field::layer.activateModifiers)
             : QList<Key>()) {
        const bool isListed = keys.bindings.isEmpty() && !menu.isEmpty();
        keys.bind(menu, key, hasSeveralLetters(type) ? pressLetter : switchLayer).isListed = isListed;
    }
    if (type.flag(field::layer.follow))
        return;
    const qsizetype levels = type.list(field::layer.images).size();
    bindSteps(keys, type.text(field::layer.upMenu),
              strokes(field::layer.upKey, field::layer.upLetters, field::layer.upModifiers), 1, levels);
    bindSteps(keys, type.text(field::layer.downMenu),
              strokes(field::layer.downKey, field::layer.downLetters, field::layer.downModifiers), -1,
              levels);
    keys.bind(type, field::layer.resetMenu, field::layer.resetKey, resetLevel);
    keys.bind(type, field::layer.randomMenu, field::layer.randomKey, randomLevel);
}

void bindOldLayer(const Fields& type, TraitKeys& keys)
{
    const QStringList activation = splitSequence(type.text(field::oldLayer.activation), ';');
    const QString menu = type.text(field::oldLayer.activateMenu);
    keys.actsOnEveryMatch = true;
    keys.bind(menu.mid(menu.startsWith(u'_') ? 1 : 0), Key::ofLetter(activation[0].toUpper()), switchLayer);
    bindSteps(keys, type.text(field::oldLayer.upMenu),
              {Key::ofLetter(type.text(field::oldLayer.upLetters).toUpper())}, 1, type.rest().size());
    bindSteps(keys, type.text(field::oldLayer.downMenu),
              {Key::ofLetter(type.text(field::oldLayer.downLetters).toUpper())}, -1, type.rest().size());
    keys.bind(activation.value(1), Key::parse(activation.value(2)), resetLevel);
}

} // namespace

QList<KeyRow> layerKeys()
{
    return {{"emb2"_L1, bindLayer}, {"emb"_L1, bindOldLayer}};
}

} // namespace hexlens
