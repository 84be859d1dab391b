#include "core/codec/save_file.h"
#include "tests/fuzz/target.h"

namespace hexlens::fuzz {
namespace {

using test::must;

/// The input is a whole file: an archive or none, around an envelope.
class EnvelopeTarget final : public Target {
public:
    QList<QByteArray> seeds() const override
    {
        using enum Envelope::Kind;
        const QByteArray text =
            test::gameText({test::addPiece("1", "Grüße", "Main;50;50"), "NOTES\ta\033PNOTES\tb"},
                           {{test::movePiece("1", "Main;9;9"), "CHATa"}, {"CHATb"}});
        const QByteArray metadata = Metadata{u"Test"_s, u"1"_s, u"3.7.26"_s}.toXml();
        QList<QByteArray> files{test::readFile(test::fixturePath(u"traits/start.vsav"_s))};
        for (const Envelope envelope :
             {Envelope{Plain}, {Hex, 0xa7}, {Hex, 3, true}, {Binary, 9}, {BangBinary, 200}, {Xz}}) {
            const QByteArray stored = must(wrap(text, envelope));
            files += {stored, must(packZip({{gameEntry, stored}, {u"moduledata"_s, metadata}}))};
        }
        return files;
    }

    bool run(const QByteArray& input) const override
    {
        for (const Envelope::Kind kind : {Envelope::Kind::Hex, Envelope::Kind::Binary}) {
            const Unwrapped again =
                must(unwrap(must(wrap(input, {kind, static_cast<quint8>(input.size())}))));
            require(again.text.bytes == input && !again.fault, "unwrapping undoes wrapping");
        }
        Diagnostics diagnostics;
        const Result<SaveFile> save = read(input, diagnostics);
        if (!save) {
            require(save.error().message.contains("a.vsav"_L1), "an error names the file");
            return false;
        }
        require(save->damage.isEmpty() || diagnostics.all().contains({Problem::DamagedFile, save->damage}),
                "damage is reported");
        const SaveFile copy = must(read(must(save->toBytes()), diagnostics));
        require(copy.damage.isEmpty(), "what we write is sound");
        require(copy.commands.text.view() == save->commands.text.view(), "a copy has the same text");
        return true;
    }

private:
    static Result<SaveFile> read(const QByteArray& bytes, Diagnostics& diagnostics)
    {
        const Result<VassalFile> file = VassalFile::fromBytes(bytes, u"a.vsav"_s);
        TRY(file);
        return SaveFile::read(*file, diagnostics);
    }
};

} // namespace

std::unique_ptr<Target> envelopeTarget()
{
    return std::make_unique<EnvelopeTarget>();
}

} // namespace hexlens::fuzz
