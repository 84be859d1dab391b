#include "core/game/new_game.h"
#include "core/game/state_writer.h"
#include "core/play/toolbar.h"
#include "core/queries/health.h"
#include "core/render/module_pictures.h"
#include "tests/fuzz/target.h"
#include "tests/fuzz/uses.h"

#include <QXmlStreamWriter>

namespace hexlens::fuzz {
namespace {

/// Of children of one class it writes only one, which `choice` picks.
void writeExcerpt(QXmlStreamWriter& writer, const Element& element, qsizetype choice)
{
    writer.writeStartElement(element.className);
    for (const Element::Attribute& attribute : element.attributes)
        writer.writeAttribute(attribute.name, attribute.value);
    writer.writeCharacters(element.text);
    QMap<QString, QList<const Element*>> byClass;
    for (const Element& child : element.children) {
        if (!child.attributes.isEmpty() || !child.children.empty() || !child.text.isEmpty())
            byClass[child.className].append(&child);
    }
    for (const QList<const Element*>& alike : std::as_const(byClass))
        writeExcerpt(writer, *alike[choice % alike.size()], choice);
    writer.writeEndElement();
}

/// The input is a build file, among the images of the fixture's module.
class BuildFileTarget final : public Target {
public:
    QList<QByteArray> seeds() const override
    {
        QList<QByteArray> files;
        for (const Module::Pointer& module :
             {m_traits, test::openGame(test::samplePath(u"millers-ford.vmod"_s)).module}) {
            for (const Element& component : module->root().children) {
                for (qsizetype choice = 0; choice < 6; ++choice) {
                    QByteArray xml;
                    QXmlStreamWriter writer(&xml);
                    writeExcerpt(writer, {.className = module->root().className, .children = {component}},
                                 choice);
                    if (!files.contains(xml))
                        files.append(xml);
                }
            }
        }
        return files;
    }

    bool run(const QByteArray& input) const override
    {
        Result<Element> root = Element::parse(input);
        if (!root)
            return false;
        const auto module = std::make_shared<const Module>(
            u"a.vmod"_s, ModuleSource{std::move(*root), m_traits->assets()}, measureImage);
        checkModule(Catalog::of(module));
        Diagnostics ignored;
        const GameState start = startingPosition(module, ignored);
        for (const MapDefinition& map : module->maps())
            measureBoards(start.layout(map.index));
        if (const Result<SaveFile> save = SaveFile::fromText(saveText(start), u"a.vsav"_s)) {
            const Game game = gameOf(module, *save);
            showGame(game, test::referee());
            showOverview(game, test::referee());
            pressButtons(Session(game));
        }
        return true;
    }

private:
    static void pressButtons(const Session& session)
    {
        const Viewpoint player = test::player("red");
        for (const ToolbarButton& button : toolbarOf(test::endOf(session.game()), player).mid(0, 4)) {
            const Order play(action::Press{button.index}, Mode::InPlay, {u"2"_s});
            const Result<Session> pressed = session.edit(0, player, {play}, {}, seededChance(1));
            require(pressed || !pressed.error().message.isEmpty(), "a button that fails says why");
        }
    }

    Module::Pointer m_traits = test::openGame(test::fixturePath(u"traits/traits.vmod"_s)).module;
};

} // namespace

std::unique_ptr<Target> buildFileTarget()
{
    return std::make_unique<BuildFileTarget>();
}

} // namespace hexlens::fuzz
