#include "core/play/module_keys.h"

#include "core/play/automation/buttons.h"
#include "core/play/automation/decks.h"
#include "core/play/keys/trait_keys.h"

namespace hexlens {

QList<Key> keysListenedTo(const GameView& view)
{
    Rehearsal rehearsal(view.state(), {});
    QList<Key> keys;
    const auto note = [&keys](const Key& key) {
        if (key.code != 0 && !keys.contains(key))
            keys.append(key);
    };
    QSet<const TraitType*> seen;
    for (const Entity* piece : view.pieces()) {
        for (const TraitType::Pointer& trait : piece->piece.type->traits()) {
            if (seen.contains(trait.get()))
                continue;
            seen.insert(trait.get());
            for (const Binding& binding : rehearsal.play.keysOf(trait).bindings)
                note(binding.key);
        }
    }
    for (const Entity* deck : view.entities().decks()) {
        for (const DeckCommand& command : deckCommands(rehearsal.play, deck->handle))
            note(command.key);
    }
    for (const Button& button : rehearsal.play.buttons())
        note(button.kind == ButtonKind::Menu ? Key() : button.hotkey);
    return keys;
}

} // namespace hexlens
