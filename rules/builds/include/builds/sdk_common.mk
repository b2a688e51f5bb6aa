# Stands in for the GPU Computing SDK's common.mk: builds EXECUTABLE or STATIC_LIB from the lists of files that the
# project has set, into the folders that the SDK used.
nvcc-shim.makefile := $(lastword $(MAKEFILE_LIST))
ifeq ($(and $(EXECUTABLE)$(STATIC_LIB),$(filter CUFILES% CUBINFILES PTXFILES,$(.VARIABLES))),)
$(error $(nvcc-shim.makefile) is missing, and this is no project of the GPU Computing SDK)
endif

SRCDIR ?=
ROOTDIR ?= ..
ROOTBINDIR ?= $(ROOTDIR)/../bin
BINDIR ?= $(ROOTBINDIR)/linux
LIBDIR ?= $(ROOTDIR)/../lib
ROOTOBJDIR ?= obj
CUDA_INSTALL_PATH ?= $(NVCC_SHIM_SHADOW)
NVCC ?= $(CUDA_INSTALL_PATH)/bin/nvcc
GENCODE_ARCH ?= -arch=sm_20

nvcc-shim.when = $(if $(filter 1,$($1)),$2,$3)
BINSUBDIR := $(call nvcc-shim.when,dbg,debug,release)
OBJDIR := $(ROOTOBJDIR)/$(BINSUBDIR)
TARGETDIR := $(if $(STATIC_LIB),$(LIBDIR),$(BINDIR)/$(BINSUBDIR))
TARGET := $(TARGETDIR)/$(or $(STATIC_LIB),$(EXECUTABLE))

INCLUDES += -I. -I$(CUDA_INSTALL_PATH)/include
COMMONFLAGS += $(INCLUDES) -DUNIX $(call nvcc-shim.when,dbg,-g -D_DEBUG,-O2)
NVCCFLAGS += $(COMMONFLAGS) -Xcompiler -fno-strict-aliasing $(call nvcc-shim.when,fastmath,-use_fast_math) \
	$(if $(maxregisters),-maxrregcount $(maxregisters)) $(if $(keep),-keep)
CXXFLAGS += $(COMMONFLAGS) -fPIC -fno-strict-aliasing
CFLAGS += $(COMMONFLAGS) -fPIC -fno-strict-aliasing
LIB += -L$(CUDA_INSTALL_PATH)/lib64 -Wl,-rpath,$(CUDA_INSTALL_PATH)/lib64 -lcudart \
	$(call nvcc-shim.when,USEDRVAPI,-L$(CUDA_INSTALL_PATH)/lib64/stubs -lcuda) \
	$(call nvcc-shim.when,USECUFFT,-lcufft) $(call nvcc-shim.when,USECUBLAS,-lcublas) \
	$(call nvcc-shim.when,USECUSPARSE,-lcusparse) $(call nvcc-shim.when,USECURAND,-lcurand) \
	$(call nvcc-shim.when,USECUDPP,-lcudpp) $(call nvcc-shim.when,USEGLUT,-lglut) \
	$(call nvcc-shim.when,USEGLLIB,-lGLEW -lGLU -lGL -lX11)

nvcc-shim.kernels := $(CUFILES) $(foreach nvcc-shim.arch,10 11 12 13 20 21 30,$(CUFILES_sm_$(nvcc-shim.arch)))
OBJS += $(patsubst %,$(OBJDIR)/%.o,$(notdir $(nvcc-shim.kernels) $(CCFILES) $(CFILES)))
nvcc-shim.modules := $(patsubst %.cu,data/%.cubin,$(notdir $(CUBINFILES))) $(patsubst %.cu,data/%.ptx,$(notdir $(PTXFILES)))
nvcc-shim.sources := $(nvcc-shim.kernels) $(CCFILES) $(CFILES) $(CUBINFILES) $(PTXFILES)
$(foreach nvcc-shim.kind,cu cpp cc c,$(eval vpath %.$(nvcc-shim.kind) $(SRCDIR) $(sort $(dir $(nvcc-shim.sources)))))

$(TARGET): $(OBJS) $(nvcc-shim.modules)
	@mkdir -p $(@D)
	$(if $(STATIC_LIB),$(AR) rcs $@ $(OBJS),$(CXX) -o $@ $(OBJS) $(LINKFLAGS) $(LIB))

$(OBJDIR)/%.cu.o: %.cu $(CU_DEPS)
	@mkdir -p $(@D)
	$(NVCC) $(GENCODE_ARCH) $(CUDACCFLAGS) $(NVCCFLAGS) -o $@ -c $<

$(OBJDIR)/%.c.o: %.c $(C_DEPS)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) -o $@ -c $<

$(OBJDIR)/%.o: % $(C_DEPS)
	@mkdir -p $(@D)
	$(CXX) $(CXXFLAGS) -o $@ -c $<

data/%.cubin: %.cu $(CU_DEPS)
	@mkdir -p $(@D)
	$(NVCC) $(GENCODE_ARCH) $(CUDACCFLAGS) $(NVCCFLAGS) -o $@ -cubin $<

data/%.ptx: %.cu $(CU_DEPS)
	@mkdir -p $(@D)
	$(NVCC) $(GENCODE_ARCH) $(CUDACCFLAGS) $(NVCCFLAGS) -o $@ -ptx $<

.PHONY: clean clobber nvcc-shim.clean
clean clobber: nvcc-shim.clean
nvcc-shim.clean:
	rm -f $(OBJS) $(nvcc-shim.modules) $(TARGET)

# The project's makefile most likely named the SDK's before any rule of its own, except one for everything.
ifeq ($(filter all default,$(nvcc-shim.goal)),)
.DEFAULT_GOAL := $(TARGET)
else
$(nvcc-shim.goal): $(TARGET)
endif

# make would otherwise stop, since it still finds no file of that name.
$(nvcc-shim.makefile): ;
