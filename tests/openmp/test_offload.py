"""Target constructs: on libomptarget's CPU device, through llc for GPUs, and by the reference."""

import random
import re
from pathlib import Path

import pytest
from support.fortran import DEBUG, linked, llvm_dialect, llvm_ir, output
from support.judges import judge, library_folder, missing, run, shared

SOURCE = Path(__file__).parent / "programs" / "target.f90"
# Kernels are named after their place in the source, which flang prints only on request.
PLACES = ("-mmlir", "--mlir-print-debuginfo")
CPU = "x86_64-pc-linux-gnu"
GPUS = {"amdgcn-amd-amdhsa": "gfx90a", "nvptx64-nvidia-cuda": "sm_80"}
DEVICE = "-fopenmp-is-target-device"


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    return llvm_dialect(SOURCE, folder, f"-fopenmp-targets={CPU}", *PLACES)


def reference(mlir):
    flags = ("--allow-unregistered-dialect", "--mlir-to-llvmir")
    return run(judge("mlir-translate"), *flags, input=mlir)


def entries(text):
    """The name, flags and size of each."""
    pattern = r"@\.offloading\.entry\.(\S+) = .*i16 1, i32 (\d+), .*entry_name[.\d]*, i64 (\d+)"
    return sorted(re.findall(pattern, text))


def kernels(text):
    """The name of each, and how many parameters it has."""
    found = re.findall(r"define weak_odr protected .*@(__omp_offloading\w+)\((.*?)\)", text)
    return {name: parameters.count("ptr") for name, parameters in found}


def offload_info(text):
    """The nodes that describe kernels and globals, without their place in the list."""
    return sorted(re.findall(r'= !\{(i32 [01], .*!".*), i32 \d+\}', text))


def map_types(text):
    lists = re.findall(r"@\.offload_maptypes.* x i64\] (.*)", text)
    return sorted(re.findall(r"i64 (\d+)", line) or ["0"] for line in lists)


def test_entries_and_map_types_match_the_reference(host):
    ours, theirs = llvm_ir(host), reference(host)
    assert len(entries(ours)) > 10 and entries(ours) == entries(theirs)
    assert len(offload_info(ours)) > 10 and offload_info(ours) == offload_info(theirs)
    assert len(map_types(ours)) > 10 and map_types(ours) == map_types(theirs)


def data_construct(chance, name):
    """Variables of each shape, each in any of the clauses of one `omp.target_data`."""
    lines, clauses = [], {"map_entries": [], "use_device_addr": [], "use_device_ptr": []}

    def value(text):
        lines.append(f"%v{len(lines)} = {text}")
        return f"%v{len(lines) - 1}"

    def info(address, type, rest="", after=""):
        words = chance.choice(["to", "from", "tofrom", "storage", "return_param", "always, to"])
        text = f"var_ptr({address} : !llvm.ptr, {type}) map_clauses({words}) capture(ByRef) {rest}"
        return value(f"omp.map.info {text} -> !llvm.ptr {after}")

    def maps(variable, shape):
        base = value(f"llvm.mlir.addressof {variable} : !llvm.ptr") if "@" in variable else variable
        if shape == "pointer":
            return [info(base, "!llvm.ptr")]
        at = "llvm.getelementptr {}[0, {}] : (!llvm.ptr) -> !llvm.ptr, !triple".format
        if shape == "descriptor":
            data = info(base, "i32", f"var_ptr_ptr({value(at(base, 0))} : !llvm.ptr)")
            return [info(base, "!triple", f"members({data} : [0] : !llvm.ptr)"), data]
        members = [info(value(at(base, index)), "i64") for index in range(1, 1 + shape)]
        paths, types = ", ".join(["[1]", "[2]"][:shape]), ", ".join(["!llvm.ptr"] * shape)
        listed = f"members({', '.join(members)} : {paths} : {types})"
        return [info(base, "!triple", listed, "{partial_map = true}"), *members]

    for variable in ("%a", "%b", "%c", "@global"):
        shape = chance.choice(["pointer", "pointer", "descriptor", "descriptor", 1, 2])
        used = ["use_device_addr", "use_device_ptr"][shape == "pointer" and chance.random() < 0.7]
        for clause in chance.choice([["map_entries"], [used], ["map_entries", used]]):
            clauses[clause] += maps(variable, shape)
    text = ""
    for clause, listed in clauses.items():
        chance.shuffle(listed)
        items = listed if clause == "map_entries" else [f"{map} -> {map}_in" for map in listed]
        types = ", ".join(["!llvm.ptr"] * len(listed))
        text += f" {clause}({', '.join(items)} : {types})" if listed else ""
    lines += [f"omp.target_data{text} {{ omp.terminator }}", "llvm.return", "}"]
    return f"llvm.func @{name}(%a: !llvm.ptr, %b: !llvm.ptr, %c: !llvm.ptr) {{\n" + "\n".join(lines)


def test_use_device_clauses_have_the_map_types_of_the_reference():
    chance = random.Random(8)
    functions = "\n".join(data_construct(chance, f"f{number}") for number in range(60))
    module = f"""!triple = !llvm.struct<(ptr, i64, i64)>
        module attributes {{omp.target_triples = ["{CPU}"]}} {{
          llvm.mlir.global external @global() : !triple
          {functions}
        }}"""
    ours = map_types(llvm_ir(module))
    assert len(ours) == 60 and ours == map_types(reference(module))


def test_runs_on_a_device_with_its_own_memory(host, tmp_path):
    if not (library_folder() / "libomptarget.so").exists():
        missing("libomptarget")
    device = llvm_ir(llvm_dialect(SOURCE, tmp_path / "device", DEVICE, *PLACES))
    image = linked(device, tmp_path / "image.so", "-shared", "-fPIC", "-Wl,-Bsymbolic")
    packed, wrapper = tmp_path / "image.bin", tmp_path / "wrapper.bc"
    run(
        judge("llvm-offload-binary"), f"--image=file={image},triple={CPU},kind=openmp", "-o", packed
    )
    run(judge("llvm-offload-wrapper"), "--kind=openmp", f"--triple={CPU}", packed, "-o", wrapper)
    program = linked(llvm_ir(host), tmp_path / "target", wrapper, "-lomptarget")
    passed = f"{SOURCE.read_text().count('call check(')} passed\n"
    for threads in (1, 2, 7):
        printed = output(program, threads=threads, OMP_TARGET_OFFLOAD="mandatory")
        assert printed == "on a device\n" + passed
    assert output(program, threads=2, OMP_TARGET_OFFLOAD="disabled") == passed


@pytest.mark.parametrize("triple", GPUS)
def test_compiles_for_a_gpu(triple, host, tmp_path):
    flags = DEBUG if triple.startswith("amd") else PLACES
    mlir = llvm_dialect(
        SOURCE, tmp_path, DEVICE, "-triple", triple, "-target-cpu", GPUS[triple], *flags
    )
    text = llvm_ir(mlir)
    assembly = run(judge("llc"), "-O1", f"-mcpu={GPUS[triple]}", input=text)
    launched = {name for name, _, _ in entries(llvm_ir(host)) if name.startswith("__omp")}
    assert set(re.findall(r"(?:\.entry|\.amdhsa_kernel) (\w+)", assembly)) == launched
    assert kernels(text) == kernels(reference(mlir))


def test_linear_clause_on_a_device():
    text = llvm_ir(shared("reports/omp-device-linear.mlir").read_text())
    assert "__kmpc_for_static_init_4u" in run(judge("llc"), "-mcpu=sm_80", input=text)
